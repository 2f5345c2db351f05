// For a new chat, DSH's page reuses a session of the workspace that has had no turn. That must not be a queued child.
import type { Context } from '@deepseek-ai/cordis'
import { PATCHES } from '../patches/index.ts'
import { keepInstalled } from '../patches/patch.ts'
import { newSessionIn } from './sessions.ts'

export function keepNewChatsFromChildren(ctx: Context): void {
  // In DSH 0.2, opening a session moved from `sessions` and `workspaces` to `uiWorkspace`.
  const service = 'open' in (ctx.get('sessions') ?? {}) ? 'workspaces' : 'uiWorkspace'
  keepInstalled(ctx, service, PATCHES.newChat, install => install(workspaceId => newSessionIn(ctx, workspaceId)))
}
