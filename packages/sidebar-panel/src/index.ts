// The server's half: it answers the page's calls, and tells every page when a tree has changed.
import type { Context } from '@deepseek-ai/cordis'
import { requireCore, startFeature } from '@dsh-subagent-suite/kit/plugin'
import { type PanelPlugin, serveCalls, whenServing } from '@dsh-subagent-suite/kit/web'
import { callsOf } from './calls.ts'
import { announceChanges } from './changes.ts'
import { Clearing } from './clearing.ts'
import { keepToolNames } from './lookup.ts'
import { markFollowUps } from './marks.ts'
import { Plugins } from './plugins.ts'
import { CALLS_PATH } from './protocol.ts'
import { serveVetting } from './vetting.ts'

export const name = 'subagent-panel'

export async function apply(ctx: Context): Promise<void> {
  return startFeature(ctx, {
    name,
    needs: ['subagentTemplates', 'subagentChildren', 'subagentDelivery'],
    start(scope) {
      requireCore(scope.subagentTemplates, 2)
      whenServing(scope, serve)
    },
  })
}

function serve(ctx: Context): void {
  const plugins = new Plugins()
  const changed = announceChanges(ctx)
  const clearing = new Clearing(ctx, plugins, changed)
  serveCalls(ctx, CALLS_PATH, callsOf(ctx, { plugins, clearing, withdrawals: markFollowUps(ctx) }))
  serveVetting(ctx)
  keepToolNames(ctx)
  ctx.provide('subagentPanel', {
    changed,
    add(plugin: PanelPlugin) {
      plugins.add(plugin)
      changed()
      return () => void (plugins.delete(plugin), changed())
    },
  })
}
