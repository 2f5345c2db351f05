// Writes files over a folder in which the user may be saving. Git checks every file first and writes them afterwards,
// which overwrites a save that comes in between. Here each file is checked at the moment that it is replaced.
import {
  type BigIntStats,
  constants,
  linkSync,
  lstatSync,
  readdirSync,
  renameSync,
  rmdirSync,
  symlinkSync,
  unlinkSync,
} from 'node:fs'
import { copyFile, lstat, mkdir, readlink, rm, rmdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { type HarnessError, messageOf } from '@dsh-subagent-suite/kit/plugin'
import { ifMissing, statOf } from '../files.ts'
import { records } from '../git/run.ts'
import type { Scan } from '../git/snapshot.ts'
import { differences } from '../git/trees.ts'
import { refusal } from '../refusal.ts'
import type { Worktree } from './worktree.ts'

const LINK = '120000'

const changedMeanwhile = (what: string): HarnessError =>
  refusal(`${what} changed just then, and that change stays. Try again.`, 'WRITE_FAILED', { reason: 'try-again' })

/** Two names beside a file, since a rename cannot cross file systems. */
function sparesIn({ state }: Worktree, folder: string): { fresh: string; old: string } {
  const stem = join(folder, `.dsh-${state.label.slice(-8)}`)
  return { fresh: `${stem}.new`, old: `${stem}.old` }
}

/** Removes what a kill or a failure in `writeFiles` left beside these paths. */
export async function removeSpares(worktree: Worktree, root: string, paths: readonly string[]): Promise<void> {
  for (const folder of new Set(paths.map(path => dirname(join(root, path))))) {
    for (const spare of Object.values(sparesIn(worktree, folder))) await rm(spare, { force: true }).catch(ifMissing)
  }
}

/** Takes the scanned folder from the tree `before`, which its index must hold, to `after`. It may fail partway. */
export async function writeFiles(worktree: Worktree, scan: Scan, before: string, after: string): Promise<void> {
  const { root } = scan
  const changes = await differences(scan.git, before, after)
  if (changes.length === 0) return
  const stage = worktree.scratchPath()
  try {
    const written = changes.filter(change => change.after)
    const { git } = worktree.bind(root, `${stage}.index`)
    await git.run(['read-tree', after])
    await git.run(['checkout-index', `--prefix=${stage}/`, '-z', '--stdin'], {
      input: records(written.map(({ path }) => path)),
    })

    // Git then proves that these sizes and dates belong to the content of `before`.
    const seen = new Map<string, BigIntStats | undefined>()
    for (const { path } of changes.filter(change => change.before)) {
      seen.set(path, await lstat(join(root, path), { bigint: true }).catch(ifMissing))
    }
    await scan.git.run(['read-tree', '--dry-run', '-m', '-u', before, after]).catch((error: unknown) => {
      const path = /'(.+)' (not uptodate|would be|would lose)/.exec(messageOf(error))?.[1]
      throw path ? changedMeanwhile(JSON.stringify(path)) : error
    })

    for (const { path } of changes.filter(change => !change.after)) {
      swap(join(root, path), sparesIn(worktree, dirname(join(root, path))).old, seen.get(path))
      await removeEmptyFolders(root, dirname(path))
    }
    const folders = new Set(['.'])
    for (const { path, after: entry } of written) {
      await makeFolder(root, dirname(path), folders)
      const [staged, file] = [join(stage, path), join(root, path)]
      const { fresh, old } = sparesIn(worktree, dirname(file))
      // Without `core.symlinks`, git writes a link as a plain file.
      const target =
        entry?.mode === LINK && (await lstat(staged)).isSymbolicLink() && (await readlink(staged, 'buffer'))
      if (!target) await copyFile(staged, fresh, constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL)
      swap(file, old, seen.get(path), () => (target ? symlinkSync(target, file) : moveUnlessTaken(fresh, file)))
    }
  } finally {
    await Promise.all([stage, `${stage}.index`].map(path => rm(path, { recursive: true, force: true })))
  }
}

/**
 * Moves the file aside, where no save can reach it, and only then checks it. `create` must fail if a save has taken
 * the name since. It is synchronous, so that the name is free for only microseconds.
 */
function swap(file: string, aside: string, expected: BigIntStats | undefined, create?: () => void): void {
  const present = lstatSync(file, { throwIfNoEntry: false })
  const replaces = present !== undefined && !present.isDirectory()
  if (replaces) {
    renameSync(file, aside)
    const { ino, size, mtimeNs } = lstatSync(aside, { bigint: true })
    if (ino !== expected?.ino || size !== expected.size || mtimeNs !== expected.mtimeNs) {
      if (!lstatSync(file, { throwIfNoEntry: false })) renameSync(aside, file)
      throw changedMeanwhile(JSON.stringify(file))
    }
  } else if (present) removeFolderOfFolders(file)
  try {
    create?.()
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'EEXIST' ? changedMeanwhile(JSON.stringify(file)) : error
  }
  if (replaces) unlinkSync(aside)
}

function moveUnlessTaken(from: string, to: string): void {
  try {
    linkSync(from, to)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') throw error
    // FAT and some shared folders have no hard links.
    return renameSync(from, to)
  }
  unlinkSync(from)
}

/** Fails if there is a file in it. */
function removeFolderOfFolders(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) removeFolderOfFolders(join(folder, entry.name))
  }
  rmdirSync(folder)
}

async function removeEmptyFolders(root: string, folder: string): Promise<void> {
  try {
    for (let path = folder; path !== '.'; path = dirname(path)) await rmdir(join(root, path))
  } catch {
    // This one is not empty.
  }
}

/** Follows no link, so nothing is written outside `root`. */
async function makeFolder(root: string, folder: string, made: Set<string>): Promise<void> {
  if (made.has(folder)) return
  await makeFolder(root, dirname(folder), made)
  if (!(await statOf(join(root, folder)))?.isDirectory()) await mkdir(join(root, folder))
  made.add(folder)
}
