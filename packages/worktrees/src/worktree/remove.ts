import { mkdir, rename, rmdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { statOf } from '../files.ts'
import { gitOf } from '../git/repository.ts'
import { lines } from '../git/run.ts'
import { captureNow } from './capture.ts'
import { keptFolderOf, noteKept } from './kept.ts'
import { leftovers } from './leftovers.ts'
import { importLfsObjects } from './lfs.ts'
import { refOf } from './names.ts'
import { saveSideWork, type SideWork } from './side-work.ts'
import type { Trash } from './trash.ts'
import type { Worktree } from './worktree.ts'

/** What is left of a worktree's work. */
export interface Saved {
  /** Set if there was unmerged work. */
  ref?: string
  /** Its other branches and its stashes. */
  sides?: SideWork[]
  /** The folder that holds what git does not: ignored files, or a damaged clone. */
  kept?: string
  /** The checkout, if it has to stay for now. */
  inUse?: string
}

async function dropRefs({ repository, state }: Worktree, names: readonly ('work' | 'base')[]): Promise<void> {
  const input = lines(names.map(name => `delete ${refOf(state.label, name)}`))
  await gitOf(repository).run(['update-ref', '--stdin'], { input })
}

/** Also removes the child's folder, unless something else is in it. */
export async function deleteFolder(home: string, trash: Trash): Promise<void> {
  await trash.put(home)
  await rmdir(dirname(home)).catch(() => {})
}

/** Deletes a worktree that no child has worked in. */
export async function discard(worktree: Worktree, trash: Trash): Promise<void> {
  if (await statOf(worktree.repository.gitDir)) await dropRefs(worktree, ['base'])
  await deleteFolder(worktree.home, trash)
}

/** Whether the ref holds anything that the parent has not taken in. */
async function hasUnmergedWork(worktree: Worktree): Promise<boolean> {
  const { label, base } = worktree.state
  const args = ['rev-list', '-1', '--ignore-missing', refOf(label, 'work'), `^${base}`]
  return (await gitOf(worktree.repository).text(args)) !== ''
}

/** Stores in the repository all that it can hold. Returns the paths in the checkout that it cannot. */
async function storeWork(
  worktree: Worktree,
  disposable: readonly string[],
): Promise<{ sides: SideWork[]; paths: string[] }> {
  // A resting checkout had nothing to save, and lacks its files. Whatever has been put there since is kept.
  if (worktree.state.resting) return { sides: [], paths: await leftovers(worktree, undefined, disposable) }
  const work = await captureNow(worktree)
  await importLfsObjects(worktree)
  const paths = await leftovers(worktree, work.tree, disposable)
  return { sides: await saveSideWork(worktree, work), paths: work.damage ? [...paths, worktree.clonePath] : paths }
}

/** Saves the work, and only then deletes the folder. It can be run again after a kill or a failure at any point. */
export async function saveAndRemove(worktree: Worktree, disposable: readonly string[], trash: Trash): Promise<Saved> {
  const { home, checkout, state } = worktree
  const keep = keptFolderOf(worktree)
  const isThere = await statOf(checkout)
  const { sides = [], paths = [] } = isThere ? await storeWork(worktree, disposable) : {}
  for (const path of paths) {
    await mkdir(dirname(join(keep, path)), { recursive: true })
    await rename(join(checkout, path), join(keep, path))
  }
  if (await statOf(keep)) await noteKept(worktree)
  // From here on the ref is all there is: a second run must not read the checkout again.
  if (isThere) await rename(checkout, worktree.scratchPath())
  const unmerged = await hasUnmergedWork(worktree)
  await dropRefs(worktree, unmerged ? ['base'] : ['work', 'base'])
  await deleteFolder(home, trash)
  return {
    ...(unmerged && { ref: refOf(state.label, 'work') }),
    ...(sides.length > 0 && { sides }),
    ...((await statOf(keep)) && { kept: keep }),
  }
}
