// Lets the checkouts of finished children give up their files.
import type { Context } from '@deepseek-ai/cordis'
import { directoryOf, hasOpenCommands } from '@dsh-subagent-suite/kit/agents'
import { inBackground, KeyedQueue, unloadSignal } from '@dsh-subagent-suite/kit/plugin'
import type { Child } from '@dsh-subagent-suite/templates-core'
import { isInside } from './files.ts'
import { recordOf } from './record.ts'
import type { WorktreeStore } from './worktree/store.ts'

/** Time for DSH to record what the turn changed, and for a prompt follow-up to find the files still there. */
const GRACE_MS = 3000

export function restIdleCheckouts(ctx: Context, store: WorktreeStore): void {
  const templates = ctx.subagentTemplates
  const unloaded = unloadSignal(ctx)
  const timers = new Map<string, NodeJS.Timeout>()
  const queue = new KeyedQueue()
  ctx.effect(() => () => timers.forEach(timer => clearTimeout(timer)))

  function isIdle(id: string): boolean {
    const child = unloaded.aborted ? undefined : templates.child(id)
    if (!child || recordOf(child)?.unmerged?.files !== 0) return false
    // A descendant with a worktree merges into these files, and copies its dependencies from them.
    const needsFiles = (each: Child): boolean =>
      each.busy || each.reporting || (each !== child && Boolean(recordOf(each)))
    if ([child, ...templates.descendantsOf(id)].some(needsFiles)) return false
    return !ctx.agents
      .list()
      .some(
        agent => isInside(child.cwd, directoryOf(agent)) && (agent.status === 'running' || hasOpenCommands(ctx, agent)),
      )
  }

  function restSoon(id: string): void {
    clearTimeout(timers.get(id))
    timers.delete(id)
    if (unloaded.aborted || !recordOf(templates.child(id))) return
    const rest = async (): Promise<unknown> => isIdle(id) && store.rest(id, () => isIdle(id))
    const due = (): void => {
      timers.delete(id)
      inBackground(`free the checkout of subagent ${id}`, queue.run('', rest))
    }
    timers.set(id, setTimeout(due, GRACE_MS).unref())
  }

  store.onRestored = restSoon
  ctx.on('subagent-templates/change', (id, parentId) => {
    restSoon(id)
    for (let above = templates.child(parentId); above; above = templates.child(above.parentId)) restSoon(above.id)
  })
  // DSH may have ended before a checkout's turn came.
  ctx.on('agent/created', ({ agent }) => templates.descendantsOf(agent.id).forEach(({ id }) => restSoon(id)))
}
