import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '../dsh.ts'
import type { Reach } from './patch.ts'

const uploadsOf = (ctx: Context): { stagedFiles?: unknown } | undefined =>
  ctx.get('fileUploads' as string) as object | undefined

/** Whether the user has attached a file to the session's next message. */
export const stagedFiles: Reach<Context, (session: Session) => boolean> = {
  isNeeded: ctx => uploadsOf(ctx) !== undefined,
  find(ctx) {
    const files = uploadsOf(ctx)?.stagedFiles
    return files instanceof WeakMap ? session => files.has(session) : undefined
  },
}
