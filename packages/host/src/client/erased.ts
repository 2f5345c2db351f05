import type { Context } from '@deepseek-ai/cordis'
import { type SessionList, sessionsOf } from './sessions.ts'

/** Takes erased sessions off the page. `parentIds` are the surviving sessions that lost a child. */
export async function dropSessions(ctx: Context, ids: readonly string[], parentIds: readonly string[]): Promise<void> {
  const sessions = sessionsOf(ctx)
  const now = (): SessionList => sessions.list.getSnapshot()
  const catalogsWith = (wanted: readonly string[]): string[] =>
    Object.entries(now().subagentsByParent ?? {})
      .filter(([owner, { entries }]) => !ids.includes(owner) && entries.some(({ id }) => wanted.includes(id)))
      .map(([owner]) => owner)
  const refresh = (owners: readonly string[]): Promise<unknown> =>
    Promise.all([sessions.refresh(), ...[...new Set(owners)].map(async id => sessions.refreshSubagents?.(id))])

  if (ids.includes(now().current ?? '')) {
    const parentId = parentIds.find(id => id in now().byId)
    if (parentId === undefined) sessions.clear?.()
    else sessions.open?.(parentId)
  }
  // A parent's own row says whether it has children.
  await refresh([...parentIds, ...catalogsWith(parentIds)])
  // DSH reuses a refresh that is under way. That one may have begun before the delete, so check again.
  if (ids.some(id => id in now().byId) || catalogsWith(ids).length > 0) await refresh(catalogsWith(ids))
}
