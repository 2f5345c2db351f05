// The files in which DSH keeps a session's long tool results. It has no call that removes them.
import { hash } from 'node:crypto'
import { readdir, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { warn } from '../plugin/warnings.ts'

/** Each start of DSH makes such a folder, with one folder in it for each session. */
const ROOT = /^dsh-spill-[A-Za-z\d]{6}$/

export async function removeSpills(ids: readonly string[]): Promise<void> {
  const roots = (await readdir(tmpdir()).catch(() => [])).filter(name => ROOT.test(name))
  const names = new Set(ids.map(id => `session-${hash('sha256', id).slice(0, 12)}`))
  for (const root of roots.map(name => join(tmpdir(), name))) {
    // Another user's folder cannot be read, and is skipped.
    for (const name of await readdir(root).catch(() => [])) {
      if (!names.has(name)) continue
      const folder = join(root, name)
      await rm(folder, { recursive: true, force: true }).catch((error: unknown) =>
        warn(`could not remove ${folder}`, error),
      )
    }
  }
}
