// A checkout with nothing to save gives up its files while its child rests. The clone stays, so its branches and
// stashes do, and so do the ignored files that the child wrote.
import { mkdir, readdir, rename, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { filesUnder, foldersOf, statOf } from '../files.ts'
import { snapshot } from '../git/snapshot.ts'
import { captureNow } from './capture.ts'
import { bring, chooseIncludes, type Setup, setUp, throughDraft } from './equip.ts'
import type { IncludeSettings } from './includes.ts'
import { leftovers, markProvided } from './leftovers.ts'
import { importLfsObjects } from './lfs.ts'
import type { Trash } from './trash.ts'
import type { Worktree } from './worktree.ts'

/** DSH watches instructions, skills and agent files, and would tell the child that they have gone. */
const WATCHED = /^(?:(?:AGENTS|CLAUDE).*\.md|\.(?:dsh|agents|claude)\/(?:skills|agents))$/
/** Without these git would not know which of the remaining folders it ignores. */
const IGNORE_FILE = '.gitignore'

async function hasNothingToSave(worktree: Worktree): Promise<boolean> {
  const { base, conflicts } = worktree.state
  if (conflicts.length > 0) return false
  const { damage, commit, start } = await captureNow(worktree)
  // The work leaves out what the child's git commands did to the parent's changes. That shows in `start`.
  return !damage && commit === base && start === base
}

/** Moves all but `kept` and the folders on the way to it into `bin`. Returns the files that stay for DSH or git. */
async function sweep(
  { checkout }: Worktree,
  kept: ReadonlySet<string>,
  ways: Set<string>,
  bin: string,
): Promise<string[]> {
  const stayed: string[][] = []
  let count = 0
  for (const queue = ['.']; queue.length > 0;) {
    const folder = queue.pop() ?? ''
    for (const entry of await readdir(join(checkout, folder), { withFileTypes: true })) {
      const path = folder === '.' ? entry.name : `${folder}/${entry.name}`
      const isWatched = [entry.name, `${basename(folder)}/${entry.name}`].some(name => WATCHED.test(name))
      if (kept.has(path)) continue
      if (isWatched || entry.name === IGNORE_FILE)
        stayed.push(entry.isDirectory() ? await filesUnder(checkout, path) : [path])
      else if (entry.isDirectory() && (ways.has(path) || /^\.(?:dsh|agents|claude)$/.test(entry.name))) queue.push(path)
      else await rename(join(checkout, path), join(bin, String(count++)))
    }
  }
  return stayed.flat().filter(path => !kept.has(path))
}

/** `isIdle` is asked last, because finding out whether there is work takes a while. */
export async function rest(
  worktree: Worktree,
  { disposable, trash, isIdle }: { disposable: readonly string[]; trash: Trash; isIdle(this: void): boolean },
): Promise<void> {
  const { base, source, resting, removing, journal, filled } = worktree.state
  if (resting || removing || journal || !filled || !(await statOf(worktree.cwd))) return
  if (!(await hasNothingToSave(worktree))) return
  const kept = new Set(['.git', worktree.clonePath, ...(await leftovers(worktree, base, disposable))])
  await importLfsObjects(worktree)
  if (!isIdle()) return
  await worktree.save({ resting: base, bare: true })
  const bin = worktree.scratchPath()
  await mkdir(bin)
  // DSH cannot open a session whose folder is gone.
  const ways = foldersOf([...kept, `${source.prefix}any-file`])
  await markProvided(worktree, await sweep(worktree, kept, ways, bin))
  await trash.put(bin)
}

/** Puts back the files that git holds. That is enough to read or merge them. */
export async function restoreFiles(worktree: Worktree): Promise<void> {
  const { resting } = worktree.state
  if (!resting) return
  await rm(worktree.index, { force: true })
  await throughDraft(worktree, draft =>
    worktree.bind(draft, worktree.index).git.run(['read-tree', '--reset', '-u', resting]),
  )
  await worktree.save({ resting: undefined })
}

/** Makes a checkout fit to work in again. The ignored files are the parent's present ones. */
export async function wake(worktree: Worktree, settings: IncludeSettings, setup?: Setup): Promise<void> {
  await restoreFiles(worktree)
  if (await statOf(worktree.parent.root)) {
    const { brought } = await worktree.scan('parent', async parent => {
      await snapshot(parent)
      return chooseIncludes(worktree, parent, settings)
    })
    await bring(worktree, brought, settings)
  }
  try {
    if (setup) await setUp(worktree, setup, settings)
  } catch (error) {
    // A setup that was cut short runs again. One that failed does not, or it would before every request.
    if ((error as { code?: string }).code === 'SETUP_FAILED') await worktree.save({ bare: undefined })
    throw error
  }
  await worktree.save({ bare: undefined })
}
