// Puts other children's work into a worktree's base. The child then has their files, and a merge of it brings only
// what it has done itself.
import type { Git } from '../git/run.ts'
import { snapshot } from '../git/snapshot.ts'
import { changedPaths, commit, type Difference, differences, mergeTrees, treeOf } from '../git/trees.ts'
import { gitForMerging } from './attributes.ts'
import { headOf } from './branch.ts'
import { captureNow } from './capture.ts'
import { lendObjects } from './clone.ts'
import { type Owner, SUBJECTS } from './names.ts'
import { pastMerges } from './undo.ts'
import { moveBase, unresolvedIn, type Update } from './update.ts'
import type { Foundation, Sync, Worktree } from './worktree.ts'

/** One child's work, as another takes it in. */
export interface Layer extends Owner, Pick<Sync, 'given' | 'committed'> {
  /** Its unmerged work is the difference from this commit to that tree. */
  start: string
  tree: string
  changes: Difference[]
  /** The commits that record its merges, oldest first. */
  merges: string[]
  buildsOn: Foundation[]
}

export async function mergesOf({ repository }: Worktree, id: string): Promise<string[]> {
  return (await pastMerges(repository)).flatMap(merge => (merge.id === id ? merge.commit : [])).toReversed()
}

export async function layerOf(worktree: Worktree, { id, name }: Owner): Promise<Layer> {
  const { start, tree } = await captureNow(worktree)
  const { base, given = base, source, committed = source.head, buildsOn = [] } = worktree.state
  const [changes, merges] = await Promise.all([differences(worktree.git, start, tree), mergesOf(worktree, id)])
  return { id, name, start, tree, changes, merges, buildsOn, given, committed }
}

export interface Intake {
  /** Each comes after those that it builds on. */
  work: readonly Layer[]
  /** Some of the work is in no layer, because it was done in the parent's own files. */
  needsParentsFiles: boolean
  /** A layer builds on work that can no longer be read, and only its own files still have that. */
  hasGaps: boolean
  /** Layers that conflict are left out. Without this, a conflict changes nothing. */
  partial: boolean
  answered: boolean
}

export interface Stack {
  /** The commit that the layers were put on. */
  bottom: string
  tree: string
  sync: Pick<Sync, 'given' | 'committed'>
  conflicts: { name: string; files: string[] }[]
}

async function stack(git: Git, bottom: string, sync: Stack['sync'], layers: readonly Layer[]): Promise<Stack> {
  const result: Stack = { bottom, tree: await treeOf(git, bottom), sync, conflicts: [] }
  for (const { name, start, tree } of layers) {
    const merged = await mergeTrees(git, start, { child: tree, parent: result.tree })
    if (merged.clean) result.tree = merged.tree
    else result.conflicts.push({ name, files: merged.conflicts })
  }
  return result
}

/**
 * The layers go on the parent's present files. If the parent has changed the same lines since, they go on the files
 * that the first one started from, unless that would lose work that only the parent has.
 */
async function chooseStack(worktree: Worktree, intake: Intake): Promise<Stack & { merging: Git }> {
  const { git, parent, state } = worktree
  const layers = intake.work.filter(({ changes }) => changes.length > 0)
  const touched = layers.flatMap(({ changes }) => changes.map(({ path }) => path))
  const [files, merging] = await worktree.scan('parent', scan =>
    Promise.all([snapshot(scan, touched), gitForMerging(worktree, scan, touched)]),
  )
  const head = parent.untrusted ? undefined : await headOf(parent.root)
  const isNew = files !== (await treeOf(git, state.base))
  const given = isNew ? await commit(git, files, [state.base, head], SUBJECTS.parent) : state.base
  const onParent = await stack(merging, given, { given, committed: parent.untrusted ? given : head }, layers)

  const [first] = layers
  if (!first || (onParent.conflicts.length === 0 && !intake.hasGaps)) return { ...onParent, merging }
  const isInFirst = ({ id, merges }: Layer): boolean =>
    merges.length === 0 || id === first.id || first.buildsOn.some(below => below.id === id)
  if (intake.needsParentsFiles || !intake.work.every(isInFirst)) return { ...onParent, merging }
  const start = await commit(git, `${first.start}^{tree}`, [state.base, first.start], SUBJECTS.parent)
  return { ...(await stack(merging, start, { given: first.given, committed: first.committed }, layers)), merging }
}

export interface Taken extends Pick<Stack, 'conflicts'> {
  /** Two commits whose difference is the unmerged work that it now has. */
  range?: [from: string, to: string]
  /** The same for what has just changed in its base. */
  moved?: [from: string, to: string]
  /** Set if its own edits were merged with the new base. */
  update?: Update
}

/** It can be run again after a kill. A group's starting point has no checkout, so only its base moves. */
export async function takeIn(worktree: Worktree, intake: Intake, hasCheckout = true): Promise<Taken> {
  const { git } = worktree
  const before = worktree.state.base
  const { bottom, tree, sync, conflicts, merging } = await chooseStack(worktree, intake)
  if (conflicts.length > 0 && !intake.partial) return { conflicts }

  const layers = intake.work.filter(({ name }) => !conflicts.some(conflict => conflict.name === name))
  const buildsOn = layers.map(({ id, name, changes, merges }) => ({
    id,
    name,
    ...(changes.length > 0 && { mergesBefore: merges.length }),
  }))
  await worktree.save({ buildsOn })
  const hasWork = tree !== (await treeOf(git, bottom))
  const isNew = tree !== (await treeOf(git, before))
  const base = isNew ? (hasWork ? await commit(git, tree, [bottom], SUBJECTS.others) : bottom) : before
  const taken: Taken = { conflicts, ...(hasWork && { range: [bottom, base] }), ...(isNew && { moved: [before, base] }) }
  if (!hasCheckout) {
    await worktree.setRef('base', base)
    await worktree.save({ base, ...sync })
    return taken
  }
  // The child is told to compare these commits, and they may not be on its branch.
  await lendObjects(worktree, [bottom, ...layers.flatMap(({ merges }) => merges), `^${before}`])
  if (!isNew) return taken
  const work = await captureNow(worktree)
  const earlier = await unresolvedIn(worktree, work.tree, intake.answered)
  const incoming = await changedPaths(git, work.start, tree)
  return { ...taken, update: await moveBase(worktree, { base, ...sync }, { merging, incoming, earlier }) }
}
