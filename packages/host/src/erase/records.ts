// What DSH stores about a session outside its folder. It has no call that removes any of this.
import type { Context } from '@deepseek-ai/cordis'
import { unarchiveSessions } from '../agents/archive.ts'
import { removeSpills } from './spills.ts'

interface Rows<T = unknown> {
  get(key: string): T | undefined
  entries(): Iterable<[string, T]>
  delete(key: string): Promise<boolean>
}

function rowsOf<T>(ctx: Context, domain: string, table: string): Rows<T> | undefined {
  return ctx.get('storageDomain')?.get(domain)?.table(table) as Rows<T> | undefined
}

async function deleteSessionRows(ctx: Context, domain: string, ids: readonly string[]): Promise<Set<string>> {
  const deleted = new Set<string>()
  const rows = rowsOf(ctx, domain, 'sessions')
  if (!rows) return deleted
  for (const id of ids) if (await rows.delete(id)) deleted.add(id)
  return deleted
}

interface Members {
  sessionIds: string[]
}

interface Registry {
  archivedSessionIds: readonly string[]
  get(workspaceId: string): { detachSession(id: string): Promise<void> } | undefined
  // From 0.2 on.
  pinnedSessionIds?: readonly string[]
  unpinSession?(id: string): Promise<unknown>
}

async function leaveWorkspaces(ctx: Context, ids: ReadonlySet<string>): Promise<Set<string>> {
  const registry = ctx.get('workspaceRegistry') as unknown as Registry | undefined
  if (!registry) return new Set()
  const among = (list: readonly string[] = []): string[] => list.filter(id => ids.has(id))
  const archived = among(registry.archivedSessionIds)
  const listed = new Set(archived)
  // The stored rows, because a workspace hides a member whose log is gone.
  const workspaces = [...(rowsOf<Members>(ctx, 'workspace', 'workspaces')?.entries() ?? [])]
  for (const [workspaceId, { sessionIds }] of workspaces) {
    for (const id of among(sessionIds)) {
      await registry.get(workspaceId)?.detachSession(id)
      listed.add(id)
    }
  }
  for (const id of among(registry.pinnedSessionIds)) await registry.unpinSession?.(id)
  await unarchiveSessions(ctx, archived)
  return listed
}

interface Forgotten {
  /** Ids that had a row in the projection cache. */
  cached: ReadonlySet<string>
  /** Ids that a workspace or the archive listed. */
  listed: ReadonlySet<string>
}

/** Removes the spills, cache rows, feedback, and workspace and archive entries of sessions whose logs are gone. */
export async function forgetSessions(ctx: Context, ids: readonly string[]): Promise<Forgotten> {
  await removeSpills(ids)
  const cached = await deleteSessionRows(ctx, 'session_projcache', ids)
  await deleteSessionRows(ctx, 'message_feedback', ids)
  return { cached, listed: await leaveWorkspaces(ctx, new Set(ids)) }
}
