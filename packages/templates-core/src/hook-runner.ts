// Runs a hook's listeners in their declared order, which does not depend on when their plugins were loaded.
import type { Context } from '@deepseek-ai/cordis'
import { type Disposer, serialSafely, warn, waterfallSafely, waterfallToEnd } from '@dsh-subagent-suite/kit/plugin'
import type { HookListener, HookValues } from './api.ts'

type Hook = keyof HookValues

interface Entry {
  hook: Hook
  order: number
  listener: HookListener<never>
}

/** A listener of one of these hooks refuses by throwing. In the others, an error is only logged. */
const MAY_REFUSE: readonly Hook[] = ['prepare', 'prepare-group', 'follow-up']

export class HookRunner {
  readonly #ctx: Context
  readonly #entries = new Set<Entry>()

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  add<K extends Hook>(hook: K, order: number, listener: HookListener<HookValues[K]>): Disposer {
    if (!Number.isFinite(order)) throw new Error(`The order of a listener of "${hook}" must be a number.`)
    const entry = { hook, order, listener }
    this.#entries.add(entry)
    return () => void this.#entries.delete(entry)
  }

  /** The listeners of the hook's Cordis event run together, at order 0. */
  async run<K extends Hook>(hook: K, value: HookValues[K]): Promise<void> {
    const event = { order: 0, listener: () => this.#emit(hook, value) }
    const added = [...this.#entries].filter(entry => entry.hook === hook)
    for (const { listener } of [event, ...added].toSorted((a, b) => a.order - b.order)) {
      try {
        await listener(value as never)
      } catch (error) {
        if (MAY_REFUSE.includes(hook)) throw error
        warn(`a listener of subagent-templates/${hook} failed`, error)
      }
    }
  }

  #emit(hook: Hook, value: HookValues[Hook]): Promise<void> {
    if (hook === 'open') return serialSafely(this.#ctx, 'subagent-templates/open', value as HookValues['open'])
    const waterfall = MAY_REFUSE.includes(hook) ? waterfallToEnd : waterfallSafely
    return waterfall(this.#ctx, `subagent-templates/${hook}`, value as HookValues[typeof hook])
  }
}
