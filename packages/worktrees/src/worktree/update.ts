// The other direction of a merge: the parent's files go into the child's checkout, where it resolves the conflicts.
import type { Git } from '../git/run.ts'
import { snapshot } from '../git/snapshot.ts'
import { changedPaths, commit, mergeTrees, withMarkers } from '../git/trees.ts'
import { apply } from './apply.ts'
import { gitForMerging } from './attributes.ts'
import { headOf } from './branch.ts'
import { capture, captureNow } from './capture.ts'
import { SUBJECTS } from './names.ts'
import type { Sync, Worktree } from './worktree.ts'

export interface Update {
  conflicts: string[]
  /** The lines in conflict, with their markers. A binary or deleted file has none. */
  hunks: Hunk[]
  /** Commits of each side's files before the update, which the child's git can show. */
  parent: string
  child: string
}

export interface Hunk {
  path: string
  /** Where it starts, from 1. */
  line: number
  text: string
}

/** More would not fit in a message. */
const MAX_FILES_WITH_HUNKS = 30

/** The files that the last update left in conflict, and that the child has not resolved. */
export async function unresolvedIn(worktree: Worktree, tree: string, answered = true): Promise<string[]> {
  const { git, state } = worktree
  const { conflicts, unsettled = [], anchor = state.base } = state
  if (!answered || conflicts.length === 0) return conflicts
  const marked = await withMarkers(git, tree, conflicts)
  // A binary or deleted file has no markers. Only an edit, or an answer to the request, shows that it was looked at.
  const edited = new Set(unsettled.length > 0 ? await changedPaths(git, anchor, tree) : [])
  const open = new Set([...marked, ...unsettled.filter(path => !edited.has(path))])
  return conflicts.filter(path => open.has(path))
}

async function hunksIn(git: Git, tree: string, conflicts: readonly string[]): Promise<Hunk[]> {
  const hunks: Hunk[] = []
  for (const path of (await withMarkers(git, tree, conflicts)).slice(0, MAX_FILES_WITH_HUNKS)) {
    const rows = (await git.text(['cat-file', 'blob', `${tree}:${path}`])).split(/\r?\n/)
    let first = -1
    for (const [index, row] of rows.entries()) {
      if (row.startsWith('<<<<<<< child')) first = index
      if (first < 0 || !row.startsWith('>>>>>>> parent')) continue
      hunks.push({ path, line: first + 1, text: rows.slice(first, index + 1).join('\n') })
      first = -1
    }
  }
  return hunks
}

export async function updateFromParent(worktree: Worktree, answered?: boolean): Promise<Update> {
  const { git } = worktree
  const { base } = worktree.state
  const { root, untrusted } = worktree.parent
  const { start, tree: childsFiles } = await captureNow(worktree)
  const earlier = await unresolvedIn(worktree, childsFiles, answered)
  const touched = await changedPaths(git, start, childsFiles)
  const [parentsFiles, merging] = await worktree.scan('parent', scan =>
    Promise.all([snapshot(scan, touched), gitForMerging(worktree, scan, touched)]),
  )
  const head = untrusted ? undefined : await headOf(root)
  const parent = await commit(git, parentsFiles, [base, head], SUBJECTS.parent)
  const incoming = await changedPaths(git, start, parentsFiles)
  return moveBase(worktree, { base: parent, committed: untrusted ? parent : head }, { merging, incoming, earlier })
}

interface BaseMove {
  merging: Git
  /** The paths that the new base changes. An ignored file of the child's there conflicts, and is not overwritten. */
  incoming: readonly string[]
  /** Conflicts that are still open. */
  earlier: readonly string[]
}

/** Merges a new base into the child's files, and leaves markers where that conflicts with its work. */
export function moveBase(
  worktree: Worktree,
  sync: Pick<Sync, 'base' | 'given' | 'committed'>,
  { merging, incoming, earlier }: BaseMove,
): Promise<Update> {
  const { git } = worktree
  const { base } = worktree.state
  const parent = sync.base
  return worktree.scan('child', async scan => {
    const work = await capture(worktree, scan, incoming)
    const merged = await mergeTrees(merging, work.start, { child: work.tree, parent })
    const conflicts = [...new Set([...merged.conflicts, ...earlier])]
    const child = await commit(git, work.tree, [work.position?.at ?? base], SUBJECTS.soFar)
    // A merge commit would count as work of a child that has none.
    const after = work.commit === base ? parent : await commit(git, merged.tree, [child, parent], SUBJECTS.update)
    const next = { ...sync, conflicts, unsettled: conflicts, anchor: after }
    await apply(worktree, scan, { side: 'child', before: child, after, next })
    return { conflicts, hunks: await hunksIn(git, merged.tree, conflicts), parent, child }
  })
}
