// Replaces a file in one step: a crash leaves the old content or the new. No library fits. DSH's `writeFileAtomic` does
// not flush, and `write-file-atomic` and `atomically` install signal handlers, which would cut DSH's shutdown short.
import { randomUUID } from 'node:crypto'
import { renameSync, rmSync, writeFileSync } from 'node:fs'
import { rename, rm, writeFile } from 'node:fs/promises'

/** Git passes over names that end in `.lock`, so a draft among its refs is never read as one. */
const draftOf = (path: string): string => `${path}.${randomUUID()}.lock`

/** A link at `path` is replaced, not followed. Only its owner can read the file. */
export async function replaceFile(path: string, content: string | Uint8Array | Iterable<string>): Promise<void> {
  const draft = draftOf(path)
  try {
    await writeFile(draft, content, { flush: true, flag: 'wx', mode: 0o600 })
    await rename(draft, path)
  } catch (error) {
    await rm(draft, { force: true })
    throw error
  }
}

/** For a file that its process also appends to, so that no append falls between the write and the rename. */
export function replaceFileSync(path: string, content: string): void {
  // Two calls cannot overlap, so one name will do, and the next call clears a draft that a crash left.
  const draft = `${path}.new`
  rmSync(draft, { force: true })
  writeFileSync(draft, content, { flush: true, flag: 'wx', mode: 0o600 })
  renameSync(draft, path)
}
