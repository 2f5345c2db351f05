// A lock between processes. SQLite takes it from the kernel, which frees it however its holder ends, so none goes stale.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

const SQLITE_BUSY = 5

/** Two that ask at the same moment each block the other briefly. Without a retry, both would be refused. */
const RETRY_MS = 250

function holderIn(note: string): string {
  try {
    return `another DSH (process ${(JSON.parse(readFileSync(note, 'utf8')) as { pid: number }).pid})`
  } catch {
    return 'another DSH'
  }
}

/**
 * Locks the empty database `<path>.db` until this process ends, or throws if another has it. `<path>.lock` only
 * names the holder for that error.
 */
export function takeLock(path: string): void {
  const note = `${path}.lock`
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  // Not imported, because Node 22 prints a warning when it loads the module, and a headless run takes no lock.
  const { DatabaseSync } = process.getBuiltinModule('node:sqlite')
  const database = new DatabaseSync(`${path}.db`, { timeout: RETRY_MS })
  try {
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
  } catch (error) {
    database.close()
    if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) throw error
    throw new Error(`${holderIn(note)} keeps the subagents of this home`, { cause: error })
  }
  // The listener also keeps the connection, and so the lock, from being garbage collected.
  process.once('exit', () => {
    rmSync(note, { force: true })
    database.close()
  })
  writeFileSync(note, JSON.stringify({ pid: process.pid, path: note }), { mode: 0o600 })
}
