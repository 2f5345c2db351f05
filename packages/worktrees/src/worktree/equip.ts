// Gives a checkout what git does not hold: the parent's ignored files, and whatever the `setup` command makes.
import { mkdir, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { filesUnder, isInside, moveInto, statOf } from '../files.ts'
import { ignore, type Scan } from '../git/snapshot.ts'
import { copyPaths } from './copy.ts'
import { findIncludes, type Includes, type IncludeSettings, isVirtualEnv } from './includes.ts'
import { leftovers, markProvided } from './leftovers.ts'
import type { Worktree } from './worktree.ts'

/** Runs the user's command in a checkout, and rejects with its output if it fails. */
export type Setup = (worktree: Worktree) => Promise<void>

/** The scan's index must hold a snapshot. */
export async function chooseIncludes(worktree: Worktree, parent: Scan, settings: IncludeSettings): Promise<Includes> {
  const { home, state } = worktree
  const { brought, notBrought } = await findIncludes(parent, settings)
  // A repository of dotfiles can hold DSH's home, and with it the other worktrees.
  const holdsWorktrees = (path: string): boolean => isInside(path, home) || isInside(join(home, '../..'), path)
  const mayCopy = (path: string): boolean => state.source.untrusted || !holdsWorktrees(join(parent.root, path))
  return { brought: brought.filter(mayCopy), notBrought }
}

/** Lets `write` fill a folder, whose files then join the checkout. So a kill leaves no half-written file there. */
export async function throughDraft(worktree: Worktree, write: (draft: string) => Promise<unknown>): Promise<void> {
  const draft = join(worktree.home, 'draft')
  await rm(draft, { recursive: true, force: true })
  await mkdir(draft)
  await write(draft)
  await moveInto(draft, worktree.checkout)
  await rm(draft, { recursive: true })
}

/** A file that the checkout has already stays as it is. */
export async function bring(
  worktree: Worktree,
  paths: readonly string[],
  settings: IncludeSettings,
  from: string = worktree.parent.root,
): Promise<void> {
  if (paths.length === 0) return
  const { checkout } = worktree
  // They are not the child's work, whatever it does to `.gitignore`.
  await ignore(worktree.bind(checkout, worktree.index), paths)

  const added: string[] = []
  await throughDraft(worktree, async draft => {
    await copyPaths({ from, to: checkout, draft }, paths)
    const isDisposable = async (path: string, isFolder: boolean): Promise<boolean> =>
      isFolder && (settings.disposable.includes(basename(path)) || isVirtualEnv(join(draft, path)))
    for (const path of await filesUnder(draft, '', isDisposable)) {
      if (!(await statOf(join(checkout, path)))) added.push(path)
    }
  })
  await markProvided(worktree, added)
}

/** The ignored files that the command writes are not the child's. */
export async function setUp(worktree: Worktree, setup: Setup, { disposable }: IncludeSettings): Promise<void> {
  const before = new Set(await leftovers(worktree, worktree.state.base, disposable))
  await setup(worktree)
  const after = await leftovers(worktree, worktree.state.base, disposable)
  await markProvided(
    worktree,
    after.filter(path => !before.has(path)),
  )
}
