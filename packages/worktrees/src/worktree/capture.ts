// Reads a child's work, and stores it in the user's repository.
import { rename } from 'node:fs/promises'
import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import { copyIndex } from '../files.ts'
import { type Scan, snapshot } from '../git/snapshot.ts'
import { commit, differences } from '../git/trees.ts'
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
  const isNew = commits.tips.length > 0 || origin.edited
  const parents = [origin.start, commits.head, ...commits.tips]
  const message = `Work of subagent ${state.label}\n\n${JSON.stringify({ name: state.name })}`
  const saved = isNew ? await commit(git, tree, parents, message) : state.base
  await worktree.setRef('work', saved)
  const index = worktree.scratchPath()
  await copyIndex(scan.index, index)
  await rename(index, worktree.index)
  return { ...commits, ...origin, tree, commit: saved }
}

export const captureNow = (worktree: Worktree): Promise<Work> => worktree.scan('child', scan => capture(worktree, scan))
