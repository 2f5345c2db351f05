// Suite 0.1.0 put keys of its own into messages' sources, and DSH 0.2 refuses to migrate a log that has them.
import { existsSync, type Stats } from 'node:fs'
import { basename, join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import { PATCHES } from '../patches/index.ts'
import { unloadSignal } from '../plugin/waiting.ts'
import { inBackground, warn } from '../plugin/warnings.ts'
import { findSessionFolders } from '../log/folders.ts'
import { repairFile, type StoreCards } from './file.ts'

/** Logs in the format of DSH 0.1. Later formats have their version in the name. */
const OLD_LOG_NAMES = ['session.jsonl.zstd', 'session.jsonl']

interface Store {
  /** From 0.2 on, where an old log is only ever read. */
  open?: unknown
}

/** Remembers which logs need no repair. */
interface Checked {
  unlessChecked(path: string, check: () => Promise<boolean>): Promise<void>
  compact(): Promise<void>
}

function start(ctx: Context, checked: Checked, storeCards: StoreCards): void {
  const store = ctx.get('sessionPersistence') as Store
  const unloaded = unloadSignal(ctx)
  const visits = new Map<string, Promise<void>>()

  // DSH 0.1 has no lock. A log that changed after this process started may be open in another one.
  const isOpen = (id: string, file: Stats): boolean =>
    ctx.get('sessions')?.get(id as SessionId) !== undefined || (!store.open && file.mtimeMs > performance.timeOrigin)

  /** Looks at each log once. A failure leaves the log as it was, for the next start. */
  async function visit(path: string): Promise<void> {
    if (!OLD_LOG_NAMES.includes(basename(path))) return
    const check = (): Promise<void> =>
      checked
        .unlessChecked(path, () => repairFile(path, isOpen, storeCards))
        .catch((error: NodeJS.ErrnoException) => {
          if (error.code !== 'ENOENT') warn(`could not check ${path} for an upgrade; it is unchanged`, error)
        })
    if (!visits.has(path)) visits.set(path, check())
    await visits.get(path)
  }

  async function visitAll(): Promise<void> {
    for (const folder of [...((await findSessionFolders(ctx))?.values() ?? [])].flat()) {
      if (unloaded.aborted) return
      for (const path of OLD_LOG_NAMES.map(name => join(folder, name)).filter(existsSync)) await visit(path)
    }
    await checked.compact()
  }

  const beforeEachRead = PATCHES.logReads.use(ctx)
  if (beforeEachRead) ctx.effect(() => beforeEachRead(visit))
  inBackground('check old session logs', visitAll())
}

/** Repairs every old log in the background. One that DSH is about to read goes first. */
export function repairOldLogs(ctx: Context, checked: Checked, storeCards: StoreCards): void {
  ctx.inject(['sessionPersistence'], scope => start(scope, checked, storeCards))
}
