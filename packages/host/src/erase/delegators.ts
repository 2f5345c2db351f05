import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '../dsh.ts'
import { eventsOf } from '../log/events.ts'
import { warn } from '../plugin/warnings.ts'
import { beforeRequest } from '../tools/sections.ts'
import { delegatorOf, logsListSubagents, readLineage } from './lineage.ts'

const listsSubagent = (session: Session): boolean =>
  eventsOf(session).some(({ type }) => (type as string) === 'subagent/catalog')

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
    if (session.header.createdAt > since || (logsListSubagents(ctx) && !listsSubagent(session))) return false
    await (scan ??= readLineage(ctx)
      .then(lineage => lineage.forEach(note))
      .catch((error: unknown) => warn('could not find the sessions that have subagents', error)))
    return delegators.has(session.id)
  })
  return delegators
}
