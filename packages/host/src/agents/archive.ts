import type { Context } from '@deepseek-ai/cordis'
import type { NewerWorkspaces } from '../newer.ts'
import { PATCHES } from '../patches/index.ts'

/** Hides a session from DSH's lists and keeps its log. A session that does not exist needs no hiding. */
export async function archiveSession(ctx: Context, id: string): Promise<void> {
  const workspaces: NewerWorkspaces | undefined = ctx.get('workspaceRegistry')
  try {
    // Without the option, DSH 0.2 refuses a session that still has a job or a subagent running.
    await workspaces?.archiveSession(id, { stopActivity: true })
  } catch (error) {
    if (!(error instanceof Error && error.name === 'WorkspaceUnknownSessionError')) throw error
  }
}

export async function unarchiveSessions(ctx: Context, ids: readonly string[]): Promise<void> {
  const registry = ctx.get('workspaceRegistry') as { unarchiveSession?(id: string): Promise<unknown> } | undefined
  for (const id of ids) await registry?.unarchiveSession?.(id)
  if (ids.length > 0) await PATCHES.unarchive.use(ctx)?.(ids)
}

/** Calls back with every archived id, now and whenever the set may have changed. */
export function watchArchive(ctx: Context, listener: (archived: readonly string[]) => void): void {
  ctx.inject(['workspaceRegistry'], scope => {
    scope.on('domain/changed', change => {
      if (change.domain !== 'workspace' || change.table !== '' || change.operation !== 'put') return
      // The registry takes the new state only after this event.
      listener((change.value as { archivedSessionIds?: string[] }).archivedSessionIds ?? [])
    })
    listener(scope.workspaceRegistry.archivedSessionIds)
  })
}

export const archivedIds = (ctx: Context): readonly string[] => ctx.get('workspaceRegistry')?.archivedSessionIds ?? []
