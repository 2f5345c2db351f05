// Where the logs in the format of DSH 0.1 are, and when DSH uses one.
import { existsSync, type Stats } from 'node:fs'
import { basename, join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import { findSessionFolders } from '../log/folders.ts'
import { PATCHES } from '../patches/index.ts'

/** Later formats have their version in the name. A compressed log has one frame for each batch of events. */
const OLD_LOG_NAMES = ['session.jsonl.zstd', 'session.jsonl']

export async function* findOldLogs(ctx: Context): AsyncIterable<string> {
  for (const folder of [...((await findSessionFolders(ctx))?.values() ?? [])].flat())
    yield* OLD_LOG_NAMES.map(name => join(folder, name)).filter(existsSync)
}

/** Makes DSH wait for `prepare` before it reads an old log. */
export function beforeOldLogRead(ctx: Context, prepare: (path: string) => Promise<void>): void {
  const beforeEachRead = PATCHES.logReads.use(ctx)
  if (!beforeEachRead) return
  ctx.effect(() => beforeEachRead(async path => (OLD_LOG_NAMES.includes(basename(path)) ? prepare(path) : undefined)))
}

/** DSH 0.1 has no lock, so a log that changed after this process started may be open in another. 0.2 only reads it. */
export function mayBeOpen(ctx: Context, sessionId: string, file: Stats): boolean {
  if (ctx.get('sessions')?.get(sessionId as SessionId)) return true
  const store = ctx.get('sessionPersistence') as { open?: unknown } | undefined
  return !store?.open && file.mtimeMs > performance.timeOrigin
}
