// The server's half: it answers the page's calls, and tells every page when a tree has changed.
import type { Context } from '@deepseek-ai/cordis'
import { requireCore, startFeature } from '@dsh-subagent-suite/kit/plugin'
import { serveCalls, whenServing } from '@dsh-subagent-suite/kit/web'
import { callsOf } from './calls.ts'
import { announceChanges } from './changes.ts'
import { Clearing } from './clearing.ts'
import { markAnswers } from './letters.ts'
import { keepToolNames } from './lookup.ts'
import { CALLS_PATH } from './protocol.ts'

export const name = 'subagent-panel'

export async function apply(ctx: Context): Promise<void> {
  return startFeature(ctx, {
    name,
    needs: ['subagentTemplates', 'subagentChildren', 'subagentDelivery'],
    start(scope) {
      requireCore(scope.subagentTemplates, 2)
      whenServing(scope, web => {
        const clearing = new Clearing(web, announceChanges(web))
        serveCalls(web, CALLS_PATH, callsOf(web, clearing))
        markAnswers(web)
        keepToolNames(web)
      })
    },
  })
}
