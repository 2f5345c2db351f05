import type { Context } from '@deepseek-ai/cordis'
import { select, type Store } from './store.ts'

export interface SessionList {
  byId: Record<string, { title?: string; displayTitle?: string; cwd?: string; blank?: boolean } | undefined>
  // Before 0.2.
  current?: string
  subagentsByParent?: Record<string, { entries: { id: string }[] }>
}

interface Sessions {
  list: Store<SessionList>
  create(request: { workspaceId: string }): Promise<string>
  refresh(): Promise<unknown>
  // Before 0.2.
  open?(id: string): void
  clear?(): void
  refreshSubagents?(parentId: string): Promise<unknown>
}

export const sessionsOf = (ctx: Context): Sessions => ctx.get('sessions') as unknown as Sessions

export const newSessionIn = (ctx: Context, workspaceId: string): Promise<string> =>
  sessionsOf(ctx).create({ workspaceId })

export function showSession(ctx: Context, id: string): void {
  const workspace = ctx.get('uiWorkspace') as { openSession?(id: string): void } | undefined
  if (workspace?.openSession) workspace.openSession(id)
  else sessionsOf(ctx).open?.(id)
}

export const sessionTitle = (ctx: Context, id: string): Store<string | undefined> =>
  select(sessionsOf(ctx).list, list => list.byId[id]?.displayTitle)

/** Undefined for a session with no title yet, where `sessionTitle` gives DSH's placeholder. */
export const givenTitle = (ctx: Context, id: string): Store<string | undefined> =>
  select(sessionsOf(ctx).list, list => list.byId[id]?.title)

export const isBlank = (ctx: Context, id: string): boolean =>
  sessionsOf(ctx).list.getSnapshot().byId[id]?.blank === true

/** The folder of the session on screen, where the host says which one that is. */
export function currentDirectory(ctx: Context): string | undefined {
  const { byId, current = '' } = sessionsOf(ctx).list.getSnapshot()
  return byId[current]?.cwd
}
