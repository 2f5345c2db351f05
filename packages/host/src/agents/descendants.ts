// Where DSH asks about a session's subagents. It knows only its own, so these add ours to the answer.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '../dsh.ts'
import { PATCHES } from '../patches/index.ts'

/**
 * Has a goal, an editor and an SDK program await `wait` where they wait for DSH's own subagents. `wait` says whether
 * anything worked. The function that is returned says whether they do: DSH 0.1 has no such wait.
 */
export function extendChildWaits(ctx: Context, wait: (parent: Agent) => Promise<boolean>): () => boolean {
  let extended = false
  ctx.inject(['subagents'], scope => {
    const wrap = PATCHES.childWaits.use(scope)
    if (!wrap) return
    scope.effect(function* () {
      yield wrap(async (stock, parent) => (await Promise.all([stock(parent), wait(parent)])).includes(true))
      extended = true
      yield () => void (extended = false)
    })
  })
  return () => extended
}

interface Activity {
  kind: string
  items?: { id: string; label?: string }[]
}

type ActivityListener = (asked: { sessionId: string }, next: () => Promise<Activity[]>) => Promise<Activity[]>

/** Before it archives a session, DSH 0.2 shows the user what would be stopped. */
export function reportWorkBelow(ctx: Context, workingBelow: (id: string) => { id: string; name: string }[]): void {
  const listener: ActivityListener = async ({ sessionId }, next) => {
    const others = await next()
    const items = workingBelow(sessionId).map(({ id, name }) => ({ id, label: name }))
    return items.length > 0 ? [{ kind: 'subagent', items }, ...others] : others
  }
  ctx.on('workspace/session-activity' as 'agent/status', listener as never)
}
