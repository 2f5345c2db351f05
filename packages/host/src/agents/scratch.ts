import type { Context } from '@deepseek-ai/cordis'
import { PATCHES } from '../patches/index.ts'
import { keepInstalled } from '../patches/patch.ts'

/** Lets a read-only session's commands write to one folder, as their `TMPDIR`. DSH's read-only sandbox has none. */
export function setReadOnlyTmpdir(ctx: Context, folderOf: (sessionId: string) => string | undefined): void {
  keepInstalled(ctx, 'sandbox', PATCHES.sandboxArguments, giveFolder =>
    giveFolder(({ mode, sessionId }) => (mode === 'read-only' && sessionId ? folderOf(sessionId) : undefined)),
  )
}
