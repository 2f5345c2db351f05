import type { Context } from '@deepseek-ai/cordis'
import { PATCHES } from '../patches/index.ts'

/** Lets a read-only session's commands write to one folder, as their `TMPDIR`. DSH's read-only sandbox has none. */
export function setReadOnlyTmpdir(ctx: Context, folderOf: (sessionId: string) => string | undefined): void {
  ctx.inject(['sandbox'], scope => {
    const giveFolder = PATCHES.sandboxArguments.use(scope)
    if (!giveFolder) return
    scope.effect(() =>
      giveFolder(({ mode, sessionId }) => (mode === 'read-only' && sessionId ? folderOf(sessionId) : undefined)),
    )
  })
}
