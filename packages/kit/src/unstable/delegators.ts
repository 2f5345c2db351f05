import type { Context } from '@deepseek-ai/cordis'
import { delegatorOf, mayHaveDelegated, readLineage } from '@dsh-subagent-suite/host/erase'
import type { Session } from '@dsh-subagent-suite/host/log'
import { warn } from '@dsh-subagent-suite/host/plugin'
import { beforeRequest } from '@dsh-subagent-suite/host/tools'

/**
 * Calls back once with each session that has one of DSH's own subagents, before that session's next request.
 * The set that it returns holds those found so far.
 */
export function watchDelegators(ctx: Context, found: (parentId: string) => void): ReadonlySet<string> {
  const delegators = new Set<string>()
  const note = (parentId: string | undefined): void => {
    if (parentId === undefined || delegators.has(parentId)) return
    delegators.add(parentId)
    found(parentId)
  }
  ctx.on('session/created', ({ header }) => note(delegatorOf(header)))

  const since = Date.now()
  const asked = new WeakSet<Session>()
  let scan: Promise<void> | undefined
  beforeRequest(ctx, async ({ session }) => {
    if (asked.has(session) || delegators.has(session.id)) return false
    asked.add(session)
    // The scan reads the headers of logs, so it is left until a session can learn something from it.
    if (session.header.createdAt > since || !mayHaveDelegated(ctx, session)) return false
    await (scan ??= readLineage(ctx)
      .then(lineage => lineage.forEach(note))
      .catch((error: unknown) => warn('could not find the sessions that have subagents', error)))
    return delegators.has(session.id)
  })
  return delegators
}
