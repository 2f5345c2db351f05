// The server's half tells every page the news of each tree. A page decides whether to show it.
import type { Context } from '@deepseek-ai/cordis'
import { liveAgent } from '@dsh-subagent-suite/kit/agents'
import { contained, requireCore, startFeature } from '@dsh-subagent-suite/kit/plugin'
import { broadcastAt, serveCalls, whenServing } from '@dsh-subagent-suite/kit/web'
import type {} from '@dsh-subagent-suite/templates-core'
import { CALLS_PATH, NEWS_PATH, type TreeNews } from './protocol.ts'
import { advance, type Look, NEW_WATCH, type Watch } from './watch.ts'

export const name = 'subagent-notifications'

const LOOK_MS = 1000

export async function apply(ctx: Context): Promise<void> {
  return startFeature(ctx, {
    name,
    needs: ['agents', 'subagentTemplates'],
    start(scope) {
      requireCore(scope.subagentTemplates, 2)
      whenServing(scope, serve)
    },
  })
}

function serve(ctx: Context): void {
  const templates = ctx.subagentTemplates
  const broadcast: (news: TreeNews) => void = broadcastAt(ctx, NEWS_PATH)
  /** By top session, the trees in which a child has worked since they were last at rest. */
  const watches = new Map<string, Watch>()

  function lookAround(): void {
    for (const [topId, before] of watches) {
      const { watch, news } = advance(before, lookAt(ctx, topId))
      if (watch) watches.set(topId, watch)
      else watches.delete(topId)
      if (news) broadcast({ ...news, topId })
    }
  }

  serveCalls(ctx, CALLS_PATH, { isLoaded: () => true })
  ctx.on('subagent-templates/change', (childId, parentId) => {
    if (!templates.child(childId)?.busy) return
    const topId = templates.topOf(parentId)
    if (!watches.has(topId)) watches.set(topId, NEW_WATCH)
  })
  ctx.effect(() => {
    const timer = setInterval(() => contained('look for news of subagents', lookAround), LOOK_MS).unref()
    return () => clearInterval(timer)
  })
}

function lookAt(ctx: Context, topId: string): Look {
  const templates = ctx.subagentTemplates
  const children = templates.descendantsOf(topId)
  return {
    waiting: children.filter(({ state, group }) => state === 'needs-user' && !group),
    isBusy: children.some(({ busy, reporting }) => busy || reporting) || liveAgent(ctx, topId)?.status === 'running',
    isStopped: templates.isStopped(topId),
  }
}
