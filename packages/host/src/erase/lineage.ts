import type { Context } from '@deepseek-ai/cordis'
import type { SessionHeader, SessionId } from '@deepseek-ai/dsh-session'
import type { Session } from '../dsh.ts'
import { lastEventOf } from '../log/events.ts'
import type { LogEvent } from '../log/log-event.ts'
import { readLogEvents } from '../log/read.ts'
import { isNativeNotice } from '../log/messages.ts'
import { storedHeaders } from '../log/origin.ts'
import { senderOf } from '../log/sender.ts'
import { hasNewerLogs } from '../newer.ts'

/** A fork has a `parentSession` too, and is nobody's subagent. */
export const delegatorOf = (header: SessionHeader): string | undefined =>
  header.origin === 'subagent' ? header.parentSession : undefined

/** Every session, oldest first, with its parent if it is one of DSH's own subagents. It reads every log's header. */
export async function readLineage(ctx: Context): Promise<Map<string, string | undefined>> {
  const headers = [...(await storedHeaders(ctx)), ...(ctx.get('sessions')?.list() ?? []).map(({ header }) => header)]
  return new Map(headers.sort((a, b) => a.createdAt - b.createdAt).map(header => [header.id, delegatorOf(header)]))
}

/** False if the session never had one of DSH's own subagents. Its log says so from 0.2 on, with an event for each. */
export const mayHaveDelegated = (ctx: Context, session: Session): boolean =>
  !hasNewerLogs(ctx) || lastEventOf(session, 'subagent/catalog') !== undefined

export interface SubagentRecord {
  id: string
  parentId: string
  label?: string
  mode?: string
  /** Why DSH cannot read its log. */
  unreadable?: string
}

/** What DSH says about a session's descendants. From 0.2 on, that includes deleted ones. */
export async function describeSubagents(ctx: Context, rootId: string): Promise<SubagentRecord[]> {
  const listing = ctx.get('subagents')?.listDescendants(rootId as SessionId)
  // From 0.2 on it starts from the root's own log, which may be missing or damaged.
  const rows = (await listing?.catch(() => undefined)) ?? []
  return rows.map(({ id, parentId, ...row }) =>
    row.kind === 'child'
      ? { id, parentId, label: row.label, mode: row.mode }
      : { id, parentId, unreadable: row.reason },
  )
}

/** A notice counts from when it enters the inbox, because its reader may be stopped before it reads it. */
function reportersIn(event: LogEvent): string[] {
  const messages = event.kind === 'inbox' ? event.inserted : []
  return messages.filter(isNativeNotice).flatMap(message => senderOf(message) ?? [])
}

/**
 * The children that reported to a session. Before 0.2, this is DSH's only trace of one whose log is gone.
 * From then on `describeSubagents` has them, and this gives none.
 */
export async function reportersTo(ctx: Context, parentId: string): Promise<SubagentRecord[]> {
  if (hasNewerLogs(ctx)) return []
  try {
    const events = (await readLogEvents(ctx, parentId)) ?? []
    return [...new Set(events.flatMap(reportersIn))].map(id => ({ id, parentId, mode: 'continuable' }))
  } catch {
    // A parent whose log is missing or damaged still has its other children.
    return []
  }
}
