import type { Context } from '@deepseek-ai/cordis'
import type { Disposer } from '../dsh.ts'
import { methodOf, type Reach } from './patch.ts'

/** Passes each state of the page's session list through `adjust`. `refresh` does so again with the present one. */
export const sessionList: Reach<Context, <List>(adjust: (list: List) => List) => { refresh(): void; undo: Disposer }> =
  {
    // DSH 0.1 asks the host for a session's subagents.
    isNeeded: ctx => !('refreshSubagents' in (ctx.get('sessions') ?? {})),
    find(ctx) {
      const { list } = ctx.get('sessions') as unknown as { list: { getSnapshot(): never; set(state: never): void } }
      const wrap = methodOf<(state: never) => void>(list, 'set')
      if (!wrap) return undefined
      return adjust => ({
        undo: wrap((stock, state) => stock(adjust(state) as never)),
        refresh: () => list.set(list.getSnapshot()),
      })
    },
  }
