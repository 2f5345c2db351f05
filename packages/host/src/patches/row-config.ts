import type { Context, Events, Fiber } from '@deepseek-ai/cordis'
import type { Disposer } from '../dsh.ts'
import type { Reach } from './patch.ts'

/** The Loader evaluates `!!js` in this event, each time that a row's config is set. */
const EVENT = 'internal/config'

export interface RowConfig {
  evaluate(row: Fiber, written: unknown): unknown
  /** A listener that throws refuses the config. */
  onSet(listener: Events[typeof EVENT]): Disposer
}

export const rowConfig: Reach<Context, RowConfig> = {
  isNeeded: ctx => ctx.get('loader') !== undefined,
  find(ctx) {
    // This lists the event's listeners, and calls none.
    if (ctx.events.dispatch('waterfall', [ctx.fiber, EVENT]).length === 0) return undefined
    return {
      evaluate: (row, written): unknown => ctx.waterfall(row, EVENT, written, () => written),
      onSet: listener => ctx.on(EVENT, listener, { global: true }),
    }
  },
}
