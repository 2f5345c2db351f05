import type { Context, Events } from '@deepseek-ai/cordis'
import { rootOf } from './context.ts'

/** Aborts when the plugin unloads. A tool call that is still waiting has to let go then. */
export function unloadSignal(ctx: Context): AbortSignal {
  const controller = new AbortController()
  ctx.effect(() => () => controller.abort())
  return controller.signal
}

/** Reads now and after each of the events, until there is a value. Undefined once the signal aborts. */
export async function until<T>(
  ctx: Context,
  events: readonly (keyof Events)[],
  read: () => T | undefined,
  signal: AbortSignal,
): Promise<T | undefined> {
  let wake = (): void => {}
  const notice = (): void => wake()
  // On the root, because a plugin that is unloading may register nothing.
  const listeners = events.map(event => rootOf(ctx).on(event as 'agent/status', notice))
  signal.addEventListener('abort', notice)
  try {
    while (!signal.aborted) {
      const value = read()
      if (value !== undefined) return value
      await new Promise<void>(resolve => (wake = resolve))
    }
    return undefined
  } finally {
    signal.removeEventListener('abort', notice)
    for (const stop of listeners) stop()
  }
}

/** Waits for the work, but no longer than `ms`, and says whether it finished. The work is not cancelled. */
export function finishesWithin(work: Promise<unknown>, ms: number): Promise<boolean> {
  const { promise: timedOut, resolve } = Promise.withResolvers<boolean>()
  const timer = setTimeout(resolve, ms, false)
  return Promise.race([work.then(() => true), timedOut]).finally(() => clearTimeout(timer))
}
