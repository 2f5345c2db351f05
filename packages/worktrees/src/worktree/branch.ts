// The parent's own branch and index. Only a merge as commits and an undo write them.
import { dirname, join } from 'node:path'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import { statOf } from '../files.ts'
import { asUser, Git, records } from '../git/run.ts'
import { setEntries } from '../git/snapshot.ts'
import {
  asIndexEntry,
  changedPaths,
  type Difference,
  differences,
  mergeTrees,
  orEmpty,
  reversed,
} from '../git/trees.ts'
import { refusal } from '../refusal.ts'
import type { Worktree } from './worktree.ts'

/** What git keeps beside the index while one of its commands waits for the user. */
const UNFINISHED = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply']

/** Undefined before the first commit. */
export const headOf = async (root: string): Promise<string | undefined> =>
  (await new Git(root).text(['rev-parse', '--verify', '-q', 'HEAD'], { allow: [1] })) || undefined

/** The tree of what the parent has staged. It refuses if git is in the middle of something there. */
export async function requireStaged(worktree: Worktree): Promise<string> {
  const marks = await Promise.all(UNFINISHED.map(name => statOf(join(dirname(worktree.parent.index), name))))
  const staged = marks.some(Boolean) ? undefined : await worktree.staged()
  if (staged) return staged
  throw new HarnessError('Your repository is in the middle of a merge or rebase. Finish that first.', 'GIT_BUSY')
}

/** Through our git directory: with the repository's config, writing an index can start one of its filters. */
const parentsIndex = (worktree: Worktree): Git => worktree.bind(worktree.parent.root, worktree.parent.index).git

/** The marks by which users hide their edits to a tracked file, and how `ls-files -v` tags each. */
const MARKS = { '--skip-worktree': /^[Ss]/, '--assume-unchanged': /^[a-z]/ }

/** A new entry has no marks, and without them the user's next `git commit -a` would take the hidden edits. */
async function changeIndex(index: Git, changes: readonly Difference[]): Promise<void> {
  const replaced = new Set(changes.filter(({ after }) => after).map(({ path }) => path))
  const tagged = (await index.list(['ls-files', '-z', '-v'])).filter(entry => replaced.has(entry.slice(2)))
  await setEntries(index, changes.map(asIndexEntry))
  for (const [flag, tag] of Object.entries(MARKS)) {
    const paths = tagged.filter(entry => tag.test(entry)).map(entry => entry.slice(2))
    if (paths.length > 0) await index.run(['update-index', flag, '-z', '--stdin'], { input: records(paths) })
  }
}

/** Until a refresh, git's plumbing takes new entries for changed files. */
const refresh = (index: Git): Promise<unknown> =>
  index.run(['update-index', '-q', '--ignore-submodules', '--refresh'], { allow: [1, 128] })

/** Moves HEAD, and the index with it, so that what was staged stays staged. It can be run again after a kill. */
export async function moveBranch(worktree: Worktree, { from, to }: { from?: string; to?: string }): Promise<void> {
  const { git, parent, state } = worktree
  const head = await headOf(parent.root)
  if (head === to) return
  if (head !== from) throw new HarnessError('Your branch moved just then. Try again.', 'BRANCH_MOVED')
  const staged = await requireStaged(worktree)
  const merged = await mergeTrees(git, await orEmpty(git, from), { child: await orEmpty(git, to), parent: staged })
  if (!merged.clean) {
    const problem = `You have staged changes to the same lines, in ${JSON.stringify(merged.conflicts)}.`
    throw refusal(`${problem} Unstage them first.`, 'MIXED_CHANGES', { reason: 'staged', subject: merged.conflicts })
  }
  const changes = await differences(git, staged, merged.tree)
  const index = parentsIndex(worktree)
  await changeIndex(index, changes)
  try {
    const move = to ? ['HEAD', to] : ['-d', 'HEAD']
    await asUser(parent.root).run(['update-ref', '-m', `subagent ${state.label}`, ...move, from ?? ''])
  } catch (error) {
    await changeIndex(index, changes.map(reversed))
    throw error
  }
  await refresh(index)
}

/** Takes a merge out of the index, where the parent has staged it. Otherwise its next commit would bring it back. */
export async function unstage(worktree: Worktree, merge: string): Promise<void> {
  const { git, parent } = worktree
  const staged = await worktree.staged()
  if (!staged) return
  const inIndex = new Set(await changedPaths(git, await orEmpty(git, await headOf(parent.root)), staged))
  if (inIndex.size === 0) return
  const { tree, conflicts } = await mergeTrees(git, merge, { child: `${merge}~`, parent: staged })
  for (const path of conflicts) inIndex.delete(path)
  const changes = (await differences(git, staged, tree)).filter(({ path }) => inIndex.has(path))
  if (changes.length === 0) return
  const index = parentsIndex(worktree)
  await changeIndex(index, changes)
  await refresh(index)
}
