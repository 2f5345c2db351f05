import type { Context } from '@deepseek-ai/cordis'
import type { SessionHeader, SessionId } from '@deepseek-ai/dsh-session'
import type { SessionEvent } from '../dsh.ts'
import { readLog } from '../sessions/log.ts'
import { isNativeNotice, senderOf } from '../sessions/messages.ts'

/** A fork has a `parentSession` too, and is nobody's subagent. */
const delegatorOf = (header: SessionHeader): string | undefined =>
  header.origin === 'subagent' ? header.parentSession : undefined

/** Every session, oldest first, with its parent if it is one of DSH's own subagents. It reads every log's header. */
export async function readLineage(ctx: Context): Promise<Map<string, string | undefined>> {
  const stored: (SessionHeader | { header: SessionHeader })[] = (await ctx.get('sessionPersistence')?.list()) ?? []
  const headers = [...stored, ...(ctx.get('sessions')?.list() ?? [])].map(row => ('header' in row ? row.header : row))
  return new Map(headers.sort((a, b) => a.createdAt - b.createdAt).map(header => [header.id, delegatorOf(header)]))
}

/** Calls back with the parent whenever one of DSH's own subagents opens. */
export function onSubagentOpen(ctx: Context, listener: (parentId: string) => void): void {
  ctx.on('session/created', ({ header }) => {
    const parentId = delegatorOf(header)
    if (parentId !== undefined) listener(parentId)
  })
}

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
  const rows = (await ctx.get('subagents')?.listDescendants(rootId as SessionId)) ?? []
  return rows.map(({ id, parentId, ...row }) =>
    row.kind === 'child'
      ? { id, parentId, label: row.label, mode: row.mode }
      : { id, parentId, unreadable: row.reason },
  )
}

const reporterOf = (event: SessionEvent): string[] => {
  const sender = event.type === 'user/message' && isNativeNotice(event.data) ? senderOf(event.data) : undefined
  return sender === undefined ? [] : [sender]
}

async function inheritedLength(ctx: Context, id: SessionId): Promise<number> {
  type Inherits = { header?: SessionHeader; meta?: SessionHeader; inheritedEventCount?: number }
  const source: Inherits | undefined =
    ctx.get('sessions')?.get(id) ?? (await ctx.get('sessionPersistence')?.inspect(id))
  return source?.inheritedEventCount ?? (source?.header ?? source?.meta)?.seedLength ?? 0
}

/** The children that reported to a session. Before 0.2, this is DSH's only trace of one whose log is gone. */
export async function reportersTo(ctx: Context, parentId: string): Promise<SubagentRecord[]> {
  try {
    const events = (await readLog(ctx, parentId)) ?? []
    const own = events.slice(await inheritedLength(ctx, parentId as SessionId))
    return [...new Set(own.flatMap(reporterOf))].map(id => ({ id, parentId, mode: 'continuable' }))
  } catch {
    // A parent whose log is missing or damaged still has its other children.
    return []
  }
}
