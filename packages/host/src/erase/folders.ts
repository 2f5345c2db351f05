import { access, constants, readdir, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'

type Lock = { close(): Promise<unknown> }

interface Store {
  /** From 0.2 on. */
  open?(id: string, access: 'write'): Promise<Lock>
}

const storeOf = (ctx: Context): Store | undefined => ctx.get('sessionPersistence') as Store | undefined

/** An attempt to open a session holds its lock for a moment, even if it is then refused. */
const LOCK_TRIES = 200

/**
 * Takes the session's lock, so that no attempt to open it puts a file back in its folder. Rejects if removing the
 * folders would fail, or would pull the log from under another DSH process.
 */
export async function lockForRemoval(ctx: Context, id: string, folders: readonly string[]): Promise<Lock | undefined> {
  await Promise.all(folders.flatMap(folder => [folder, dirname(folder)]).map(path => access(path, constants.W_OK)))
  for (let tries = 1; ; tries++) {
    try {
      return await storeOf(ctx)?.open?.(id, 'write')
    } catch (error) {
      // A log that fails to open for any other reason can still be removed.
      if (!(error instanceof Error && error.name === 'SessionAlreadyOwnedError')) return undefined
      if (tries === LOCK_TRIES) throw error
      await sleep(10)
    }
  }
}

const LOG_FILE = /^session\.(.*jsonl|lock$)/

/** Removes the log and its lock last, so that a failure leaves a session that still opens. */
export async function removeSessionFolder(folder: string): Promise<void> {
  const others = (await readdir(folder)).filter(name => !LOG_FILE.test(name))
  for (const name of others) await rm(join(folder, name), { recursive: true, force: true })
  await rm(folder, { recursive: true, force: true })
}
