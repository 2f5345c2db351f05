// At every moment a log's name holds a whole log: the original, or the repaired one.
import { randomUUID } from 'node:crypto'
import { existsSync, linkSync, renameSync, type Stats, statSync } from 'node:fs'
import { readdir, rm, utimes, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'

const DRAFT_SUFFIX = '.repairing'

async function removeOldDrafts(folder: string): Promise<void> {
  const drafts = (await readdir(folder)).filter(name => name.endsWith(DRAFT_SUFFIX))
  for (const name of drafts) await rm(join(folder, name), { force: true })
}

/** Keeps the original beside the log. False if the log is open, or has changed since `before`. */
export async function replaceLog(path: string, bytes: Buffer, before: Stats, isOpen: () => boolean): Promise<boolean> {
  await removeOldDrafts(dirname(path))
  const draft = `${path}.${randomUUID()}${DRAFT_SUFFIX}`
  try {
    await writeFile(draft, bytes, { mode: before.mode, flush: true })
    // The session keeps its place in lists that are sorted by time.
    await utimes(draft, before.atime, before.mtime)
    // Nothing is awaited from here on, so this process cannot open the log between the check and the rename.
    if (isOpen()) return false
    const now = statSync(path)
    if (now.size !== before.size || now.mtimeMs !== before.mtimeMs) return false
    if (!existsSync(`${path}.original`)) linkSync(path, `${path}.original`)
    renameSync(draft, path)
    return true
  } finally {
    await rm(draft, { force: true })
  }
}
