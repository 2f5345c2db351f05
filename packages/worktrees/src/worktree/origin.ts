// Finds what the child's files were before it edited them. That is the base, unless a git command of the child's has
// put other versions in their place. The difference that such a command makes is not the child's work.
import { join } from 'node:path'
import { statOf } from '../files.ts'
import { Git, lines } from '../git/run.ts'
import { distance, mergeTexts, readText, storeText } from '../git/texts.ts'
import {
  commit,
  type Difference,
  differences,
  differencesByPath,
  isAncestor,
  isSame,
  mergeTrees,
  orEmpty,
  reversed,
  SUBMODULE,
  summarize,
} from '../git/trees.ts'
import type { Position } from './clone.ts'
import type { Worktree } from './worktree.ts'

export interface Origin {
  /** A commit from which the child's files differ by its own work alone. */
  start: string
  /** The paths at which `start` is not the base. */
  kept: string[]
  /** The child's files differ from `start`. */
  edited: boolean
  /** The child has left the line of commits that it was given. */
  left: boolean
}

/** How many of the repository's newest commits are searched for a version of a file. */
const RECENT_COMMITS = 200

/** What the child has changed since the base, by path. */
type Edits = ReadonlyMap<string, Difference>

export async function findOrigin(worktree: Worktree, tree: string, position: Position | undefined): Promise<Origin> {
  const { git, state } = worktree
  const { base, given = base } = state
  const [edits, fork] = await Promise.all([differencesByPath(git, base, tree), position && forkOf(worktree, position)])
  const atBase = { start: base, kept: [], edited: edits.size > 0, left: fork !== undefined }
  if (!atBase.edited) return atBase
  const committed = await orEmpty(git, state.committed ?? state.source.head)
  const side = { worktree, tree, edits }

  const found = await findLostUncommitted(side, { older: committed, newer: given })
  if (fork !== undefined) {
    const versions = { older: fork.commit ?? committed, newer: base }
    found.push(...(await findLost(side, versions, changes => withoutNewLines(side, versions, changes))))
  }
  found.push(...(await atSubmodulesCommit(side, committed, given)))

  const changes = new Map(found.map(change => [change.path, change]))
  const lost = [...changes.values()].filter(({ path, after }) => !isSame(after, edits.get(path)?.before))
  if (lost.length === 0) return atBase
  const files = await worktree.overlay(base, lost)
  const start = await commit(git, files, [base], 'What the subagent started from')
  return { ...atBase, start, kept: lost.map(({ path }) => path).toSorted(), edited: files !== tree }
}

/** The commit that the child has moved to, if it has left its line. An orphan branch has none. */
async function forkOf({ git, state }: Worktree, position: Position): Promise<{ commit?: string } | undefined> {
  const { at, fork, onOwnBranch } = position
  const { base, anchor = base } = state
  if (!fork) return {}
  if (await isAncestor(git, anchor, at)) {
    if (await isAncestor(git, fork, anchor)) return undefined
    // What it merges into its own branch is its work. Another branch that it checks out is not.
    if (onOwnBranch && !(await isAncestor(git, fork, base))) return undefined
  }
  return { commit: onOwnBranch ? (await git.text(['merge-base', fork, base], { allow: [1] })) || undefined : fork }
}

interface Side {
  worktree: Worktree
  tree: string
  edits: Edits
}

interface Versions {
  older: string
  newer: string
}

/** What the parent had not committed, and the child's files lack. */
async function findLostUncommitted(side: Side, versions: Versions): Promise<Difference[]> {
  const { conflicts } = side.worktree.state
  const isLost = async (changes: Difference[]): Promise<string[]> => {
    const paths = changes.map(({ path }) => path)
    const found = [...(await inHistory(side, paths)), ...paths.filter(path => conflicts.includes(path))]
    for (const change of changes) if (await wasReset(side, change)) found.push(change.path)
    return found
  }
  const lost: Difference[] = []
  for (const change of await findLost(side, versions, isLost)) {
    // The child was asked to decide about the lines in conflict, and about no others.
    const decides = conflicts.includes(change.path)
    const narrowed = await narrow(side, change, decides)
    if (narrowed || !decides) lost.push(narrowed ?? change)
  }
  return lost
}

/**
 * The changes from `older` to `newer` that the child's files lack, reversed. Where the child has other text in the very
 * lines, it has either lost the change or edited it, and `isLost` picks the first kind.
 */
async function findLost(
  { worktree: { git, state }, tree, edits }: Side,
  { older, newer }: Versions,
  isLost: (changes: Difference[]) => Promise<string[]>,
): Promise<Difference[]> {
  if (older === newer) return []
  const changes = await differencesByPath(git, older, newer)
  const touched = [...changes.values()].filter(({ path }) => edits.has(path)).map(reversed)
  if (touched.length === 0) return []
  const merged = await mergeTrees(git, older, { child: tree, parent: newer })
  const restored = await differencesByPath(git, tree, merged.tree)
  const contested = new Set(merged.conflicts)
  const overwritten = new Set(await isLost(touched.filter(({ path }) => contested.has(path) && edits.get(path)?.after)))
  const someGone = touched.some(({ path }) => !edits.get(path)?.after)
  const renamed = new Map((someGone ? await summarize(git, state.base, tree) : []).map(file => [file.from, file.path]))

  /** The child has renamed the file, and the change went with it. */
  function hasMoved({ path, before: newerVersion, after: olderVersion }: Difference): boolean {
    const to = renamed.get(path)
    // A path that `older` has is where the file was, before the parent renamed it.
    if (to === undefined || changes.has(to)) return false
    if (!olderVersion) return isSame(edits.get(to)?.after, newerVersion)
    return ![path, to].some(each => contested.has(each) || restored.has(each))
  }

  return touched.filter(change => {
    const { path, after: olderVersion } = change
    const now = edits.get(path)?.after
    if (!now) return !hasMoved(change)
    if (isSame(now, olderVersion)) return true
    return contested.has(path) ? overwritten.has(path) : restored.has(path)
  })
}

/** The four versions of a file whose change may be lost. Undefined unless all are text. */
async function textsOf(
  { worktree: { git }, edits }: Side,
  { path, before, after }: Difference,
): Promise<Record<'older' | 'newer' | 'base' | 'now', string> | undefined> {
  const edit = edits.get(path)
  const entries = [after, before, edit?.before, edit?.after]
  if (!entries.every(Boolean)) return undefined
  const [older, newer, base, now] = await Promise.all(entries.map(entry => readText(git, entry)))
  if (older === undefined || newer === undefined || base === undefined || now === undefined) return undefined
  return { older, newer, base, now }
}

/**
 * A command such as `git restore` leaves no trace, so the words decide whether the child edited the parent's version
 * or the committed one. A tie counts as lost, which costs a conflict and no work.
 */
async function wasReset(side: Side, change: Difference): Promise<boolean> {
  const texts = await textsOf(side, change)
  if (!texts) return false
  const isNearOlder = (text: string): boolean => distance(text, texts.older) <= distance(text, texts.newer)
  // If the base is, then an earlier merge has settled it.
  return isNearOlder(texts.now) && !isNearOlder(texts.base)
}

/**
 * Cuts a lost change down to the lines that the child's file lacks, so that the parent's other lines do not pass for
 * the child's work. Undefined if those cannot be told apart.
 */
async function narrow(side: Side, change: Difference, childWins: boolean): Promise<Difference | undefined> {
  const { worktree, edits } = side
  const { git } = worktree
  const isWhole = !childWins && isSame(edits.get(change.path)?.after, change.after)
  const texts = isWhole || change.before?.mode !== change.after?.mode ? undefined : await textsOf(side, change)
  if (!texts || !change.after) return undefined
  const { older, newer, base, now } = texts
  const scratch = worktree.scratchPath()
  const complete = await mergeTexts(git, { text: now, from: older, to: newer }, { scratch, textWins: childWins })
  if (complete === undefined) return undefined
  const start = await mergeTexts(git, { text: base, from: complete, to: now }, { scratch, textWins: childWins })
  return start === undefined ? undefined : { ...change, after: { ...change.after, id: await storeText(git, start) } }
}

/** The paths at which the child has a version from the repository's history, as after `git checkout other -- file`. */
async function inHistory({ worktree: { git, state }, edits }: Side, paths: string[]): Promise<string[]> {
  const askable = paths.filter(path => !path.includes('\n'))
  if (askable.length === 0) return []
  const args = ['rev-list', '--ignore-missing', `--max-count=${RECENT_COMMITS}`, '--stdin']
  const commits = (await git.text(args, { input: lines(state.inherited) })).split('\n')
  const questions = askable.flatMap(path => commits.map(id => `${id}:${path}`))
  const answers = await git.text(['cat-file', '--batch-check=%(objectname)'], { input: lines(questions) })
  const known = new Set(answers.split('\n'))
  return askable.filter(path => known.has(edits.get(path)?.after?.id ?? ''))
}

/** The paths at which the child has no line that only `newer` has. After an amend or a squash it does have some. */
async function withoutNewLines({ worktree, tree }: Side, versions: Versions, changes: Difference[]): Promise<string[]> {
  const paths = changes.map(({ path }) => path)
  if (paths.length === 0) return []
  const addedSince = async (from: string): Promise<Map<string, number>> =>
    new Map((await summarize(worktree.git, from, tree)).map(({ path, added }) => [path, added]))
  const [older, newer] = await Promise.all([addedSince(versions.older), addedSince(versions.newer)])
  return paths.filter(path => (newer.get(path) ?? 0) >= (older.get(path) ?? 0))
}

/** A submodule's files that are back as it has them committed. The repository itself does not hold those versions. */
async function atSubmodulesCommit({ worktree, edits }: Side, committed: string, given: string): Promise<Difference[]> {
  const { root, untrusted } = worktree.parent
  if (untrusted || committed === given) return []
  const found: Difference[][] = []
  for (const { path: folder, before } of await differences(worktree.git, committed, given)) {
    if (before?.mode !== SUBMODULE || !(await statOf(join(root, folder, '.git')))) continue
    const entries = await new Git(join(root, folder)).list(['ls-tree', '-r', '-z', before.id], { allow: [128] })
    const versions = new Set(entries.map(entry => entry.replace(/^\S+ \S+ (\S+)\t/, (_, id) => `${id} ${folder}/`)))
    found.push([...edits.values()].filter(({ path, after }) => versions.has(`${after?.id} ${path}`)))
  }
  return found.flat()
}
