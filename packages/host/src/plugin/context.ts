import type { Context } from '@deepseek-ai/cordis'
import type { Disposer } from '../dsh.ts'

const ROOT: unique symbol = Symbol.for('cordis.root')

/** The context that outlives every plugin. On hosts that have the symbol, reading `root` throws. */
export const rootOf = (ctx: Context & { [ROOT]?: Context }): Context => ctx[ROOT] ?? ctx.root

const getters = new WeakMap<Context, Context['get']>()

/** For code that runs at every event. Cordis captures a stack trace each time that `ctx.get` is read. */
export function servicesOf(ctx: Context): Pick<Context, 'get'> {
  const get = getters.get(ctx) ?? ctx.get.bind(ctx)
  getters.set(ctx, get)
  return { get }
}

/** One disposer that runs all of these. */
export const together =
  (...disposers: (Disposer | undefined)[]): Disposer =>
  () =>
    disposers.forEach(dispose => dispose?.())
