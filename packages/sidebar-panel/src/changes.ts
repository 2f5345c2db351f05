import type { Context } from '@deepseek-ai/cordis'
import { contained } from '@dsh-subagent-suite/kit/plugin'
import { broadcastAt } from '@dsh-subagent-suite/kit/web'
import { type Changes, CHANGES_PATH } from './protocol.ts'

/** Changes come in bursts, and a page fetches the tree for each announcement. */
const GATHER_MS = 50

/** Returns a function that announces a change in a session's tree, or without a session in every tree. */
export function announceChanges(ctx: Context): (sessionId?: string) => void {
  const broadcast = broadcastAt(ctx, CHANGES_PATH)
  const templates = ctx.subagentTemplates
  const changed = new Set<string>()
  let timer: NodeJS.Timeout | undefined

  function announce(): void {
    const changes: Changes = { topIds: [...changed] }
    changed.clear()
    timer = undefined
    contained('update the subagent panel', () => broadcast(changes))
  }

  function note(sessionId?: string): void {
    if (sessionId === undefined) return contained('update the subagent panel', () => broadcast({}))
    changed.add(templates.topOf(sessionId))
    timer ??= setTimeout(announce, GATHER_MS)
  }

  ctx.on('subagent-templates/change', (_childId, parentId) => note(parentId))
  ctx.on('subagent-delivery/change', message => note(message.to))
  ctx.on(
    'agent/status',
    ({ agent }) => void (ctx.subagentChildren.descendantsOf(agent.id).length > 0 && note(agent.id)),
  )
  ctx.effect(() => () => clearTimeout(timer))
  return note
}
