import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'

/** Hides a session from DSH's lists and keeps its log. A session that does not exist needs no hiding. */
export async function archiveSession(ctx: Context, id: string): Promise<void> {
  try {
    await ctx.get('workspaceRegistry')?.archiveSession(id as SessionId)
  } catch (error) {
    if (!(error instanceof Error && error.name === 'WorkspaceUnknownSessionError')) throw error
  }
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
