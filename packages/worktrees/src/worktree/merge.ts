// A three-way merge of the child's work into its parent's files. `planMerge` decides, and writes only objects and the
// child's ref. `applyMerge` carries a plan out.
import type { Commit, Merged, MergeOutcome } from '../api.ts'
import { type Scan, snapshot } from '../git/snapshot.ts'
import { changedPaths, commit, type Difference, differences, mergeTrees, summarize } from '../git/trees.ts'
import { apply } from './apply.ts'
import { gitForMerging } from './attributes.ts'
import { captureNow, type Work } from './capture.ts'
import { readCommits, type Replay, replay, subjectOf } from './commits.ts'
import { checkInside } from './confine.ts'
import { leftovers } from './leftovers.ts'
import type { Signature } from './names.ts'
import { recordMerge } from './undo.ts'
import { unresolvedIn } from './update.ts'
import { syncOf, type Worktree } from './worktree.ts'

export interface PlanOptions {
  /** The child's name, for the message of a commit. */
  name: string
  commit?: boolean
  /** The only folder that the parent may write to. */
  within?: string
  /** False if the child's last turn failed or was stopped. */
  answered?: boolean
  disposable: readonly string[]
  /** Plans that are not applied yet, which this one is to go on top of. */
  earlier?: readonly Plan[]
}

export interface Plan {
  outcome: Merged
  work: Work
  root: string
  /** Trees of the parent's files. */
  before: string
  after: string
  changes: Difference[]
  replay?: Replay
}

export type Conflict = Exclude<MergeOutcome, Merged>

/** The child's stashes and other branches, which are not in its files. */
export async function asideOf({ git }: Worktree, { tips, head }: Work): Promise<Commit[]> {
  const others = tips.filter(id => id !== head)
  return (await readCommits(git, others)).map(({ id, message }) => ({ id, subject: subjectOf(message) }))
}

export async function planMerge(worktree: Worktree, scan: Scan, options: PlanOptions): Promise<Plan | Conflict> {
  const { root } = scan
  const work = await captureNow(worktree)
  const unresolved = await unresolvedIn(worktree, work.tree, options.answered)
  if (unresolved.length > 0) return { status: 'unresolved', conflicts: unresolved }

  const { git } = worktree
  const earlier = options.earlier?.filter(plan => plan.root === root) ?? []
  // With the ignored files that are in the child's way, so that they conflict and are not overwritten.
  const touched = await changedPaths(git, work.start, work.tree)
  const [onDisk, merging] = await Promise.all([snapshot(scan, touched), gitForMerging(worktree, scan, touched)])
  const pending = earlier.flatMap(plan => plan.changes)
  const before = await worktree.overlay(onDisk, pending)
  const { tree: after, clean, conflicts } = await mergeTrees(merging, work.start, { child: work.tree, parent: before })
  if (!clean) return { status: 'conflict', conflicts }
  const changes = await differences(git, before, after)
  checkInside(root, changes, options.within)

  const last = earlier.findLast(plan => plan.replay)?.replay
  const onto = { name: options.name, files: before, earlier: last }
  const replayed = options.commit ? await replay(worktree, work, onto) : undefined
  const [files, ignored, aside] = await Promise.all([
    summarize(git, before, after),
    leftovers(worktree, work.tree, options.disposable),
    asideOf(worktree, work),
  ])
  const details = { files, ignored, aside, kept: work.kept, folder: root, commits: replayed?.commits }
  return { outcome: { status: 'would-merge', ...details }, work, root, before, after, changes, replay: replayed }
}

/** The scan must be the one that the plan was made with, on top of no other plan. */
export async function applyMerge(worktree: Worktree, scan: Scan, plan: Plan, owner: Signature): Promise<Merged> {
  const { git, state } = worktree
  const { work } = plan
  const move = plan.replay?.move
  const before = await commit(git, plan.before, [], "The parent's files before a merge")
  const after = await commit(git, plan.after, [before], "The parent's files after a merge")
  const isEmpty = plan.changes.length === 0 && !move
  const record = isEmpty ? undefined : await recordMerge(worktree, owner, { before, after, move, work: work.commit })
  const anchor = work.position?.at
  const next = {
    // The child's other branches and its stashes stay out of the base, so they still count as unmerged.
    base: await commit(git, work.tree, [state.base, anchor], 'Merged into the parent'),
    conflicts: [],
    anchor,
    given: state.given ?? state.base,
    committed: state.committed,
    previous: record ? { ref: record.ref, sync: syncOf(state) } : state.previous,
  }
  await apply(worktree, scan, { side: 'parent', before, after, next, move, record })
  return { ...plan.outcome, status: 'merged', ref: record?.ref }
}
