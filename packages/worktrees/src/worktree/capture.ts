// Reads a child's work, and stores it in the user's repository.
import { rename } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { messageOf } from '@dsh-subagent-suite/host/plugin'
import { copyIndex, filesUnder, statOf } from '../files.ts'
import { type Scan, snapshot } from '../git/snapshot.ts'
import { commit, differences, treeOf } from '../git/trees.ts'
import { type Commits, importCommits } from './clone.ts'
import { findOrigin, type Origin } from './origin.ts'
import type { Worktree } from './worktree.ts'

export interface Work extends Commits, Origin {
  /** The checkout's files, committed or not. */
  tree: string
  /** Has those files. Its first parent is `start`, and the others are the child's own commits. */
  commit: string
  /** Why the child's commits could not be read. Its files were. */
  damage?: string
}

/** Stores the work at the worktree's ref. `also` names paths to take even if git ignores them. */
export async function capture(worktree: Worktree, scan: Scan, also: readonly string[] = []): Promise<Work> {
  const { git, state } = worktree
  const commits: Commits & Pick<Work, 'damage'> = await importCommits(worktree).catch((error: unknown) => ({
    tips: [],
    line: [],
    damage: messageOf(error),
  }))
  // The child may have committed a file that git ignores.
  const committed = commits.head ? await differences(git, state.base, commits.head) : []
  const added = committed.filter(({ path, before }) => !before && !worktree.withheld.has(path)).map(({ path }) => path)
  const tree = await snapshot(scan, [...also, ...added])

  const origin = await findOrigin(worktree, tree, commits.position)
  const isNew = commits.tips.length > 0 || tree !== (await treeOf(git, origin.start))
  const parents = [origin.start, commits.head, ...commits.tips]
  const saved = isNew ? await commit(git, tree, parents, `Work of subagent ${state.label}`) : state.base
  await worktree.setRef('work', saved)
  const index = worktree.scratchPath()
  await copyIndex(scan.index, index)
  await rename(index, worktree.index)
  return { ...commits, ...origin, tree, commit: saved }
}

export const captureNow = (worktree: Worktree): Promise<Work> => worktree.scan('child', scan => capture(worktree, scan))

/**
 * The files that a capture leaves out and that exist nowhere else: ignored ones that the child wrote, and the
 * history of repositories that it made. `disposable` names the folders that a tool can make again.
 */
export async function leftovers(worktree: Worktree, tree: string, disposable: readonly string[]): Promise<string[]> {
  const { checkout, clonePath, git, state } = worktree
  const captured = new Set(await git.list(['ls-tree', '-r', '-z', '--name-only', tree]))
  const skip = (path: string): boolean =>
    captured.has(path) || path === '.git' || path === clonePath || disposable.includes(basename(path))
  const found: string[] = []
  for (const path of await filesUnder(checkout, '', skip)) {
    const [own, parents] = await Promise.all([checkout, state.source.root].map(root => statOf(join(root, path))))
    const sameDate = own?.isSymbolicLink() || Math.abs((own?.mtimeMs ?? 0) - (parents?.mtimeMs ?? 0)) < 0.01
    if (!parents || own?.size !== parents.size || !sameDate) found.push(path)
  }
  return found
}
