// Makes the child's work into commits on top of the parent's, without the parent's uncommitted changes.
// It writes only objects.
import type { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import type { Commit } from '../api.ts'
import { asUser, type Git, lines, records } from '../git/run.ts'
import { changedPaths, differences, mergeTrees, orEmpty, SUBMODULE, summarize, treeOf } from '../git/trees.ts'
import { type Cause, refusal } from '../refusal.ts'
import { headOf, requireStaged } from './branch.ts'
import type { Work } from './capture.ts'
import { SUBJECTS } from './names.ts'
import type { Move, Worktree } from './worktree.ts'

export interface Replay {
  move: Move
  commits: Commit[]
  /** The tree that the parent's index has afterwards. */
  staged: string
}

/** A commit that is yet to be made. */
interface Step {
  tree: string
  message: string
  date?: string
}

const refuse = (problem: string, code: string, cause: Cause): HarnessError =>
  refusal(`${problem} Without commit, it merges into your files.`, code, cause)

function mixed(paths: readonly string[]): HarnessError {
  const problem = `Its changes cannot be told apart from your uncommitted ones in ${JSON.stringify(paths.slice(0, 10))}.`
  return refuse(`${problem} Commit yours first.`, 'MIXED_CHANGES', { reason: 'mixed', subject: paths })
}

/**
 * `files` is the tree of the parent's files, and `earlier` the replay of the child before it, if that is not applied
 * yet. Undefined if nothing is new.
 */
export async function replay(
  worktree: Worktree,
  work: Work,
  { name, files, earlier }: { name: string; files: string; earlier?: Replay },
): Promise<Replay | undefined> {
  const { git, parent } = worktree
  if (parent.untrusted)
    throw refuse('You work in a worktree yourself, so make the commits with git.', 'CANNOT_COMMIT', {
      reason: 'commit-nested',
    })
  const from = earlier?.move.to ?? (await headOf(parent.root))
  const tip = await orEmpty(git, from)
  const staged = earlier?.staged ?? (await requireStaged(worktree))
  await refuseHalfCommitted(worktree, { tip, files })

  const final = await mergeTrees(git, work.start, { child: work.tree, parent: tip })
  if (!final.clean) {
    // Our trees differ from the parent's commits in these two ways as well.
    await refuseInSubmodule(git, tip, work)
    await refuseUnfiltered(worktree, final.conflicts)
    throw mixed(final.conflicts)
  }
  if (final.tree === (await treeOf(git, tip))) return undefined
  await refuseCopies(worktree, work, { tip, final: final.tree })
  const index = await mergeTrees(git, tip, { child: final.tree, parent: staged })
  if (!index.clean) throw mixed(index.conflicts)

  const steps = await pick(worktree, work, { tip, final: final.tree })
  if (steps.at(-1)?.tree !== final.tree) steps.push({ tree: final.tree, message: `Work of subagent ${name}\n` })
  const changed = await Promise.all(steps.map(({ tree }) => changedPaths(git, tip, tree)))
  await refuseUnfiltered(worktree, [...new Set(changed.flat())])
  const commits = await commitAsUser(worktree, from, steps)
  return { move: { from, to: commits.at(-1)?.id ?? tip }, commits, staged: index.tree }
}

/** A merge brings only what is new, so the commits would lack what the last one left uncommitted. */
async function refuseHalfCommitted({ git, state }: Worktree, parent: { tip: string; files: string }): Promise<void> {
  const since = state.previous?.sync.base
  if (!since) return
  const onTip = await mergeTrees(git, since, { child: state.base, parent: parent.tip })
  if (!onTip.clean || onTip.tree === (await treeOf(git, parent.tip))) return
  // The parent may have thrown that work away.
  if ((await mergeTrees(git, since, { child: state.base, parent: parent.files })).tree !== parent.files) return
  const nextMove = 'Undo that merge and merge again with commit, or commit it with git.'
  throw refusal(`Its last merge is in your files, uncommitted. ${nextMove}`, 'CANNOT_COMMIT', {
    reason: 'half-committed',
  })
}

/** The parent keeps a new file that the child has renamed and edited, but its lines are in the child's file too. */
async function refuseCopies(
  { git, state }: Worktree,
  work: Work,
  trees: { tip: string; final: string },
): Promise<void> {
  if (work.kept.length === 0) return
  const newIn = async (tree: string): Promise<Set<string>> =>
    new Set((await differences(git, trees.tip, tree)).flatMap(({ path, before }) => (before ? [] : path)))
  const [parents, childs] = await Promise.all([newIn(state.base), newIn(trees.final)])
  const copied = (await summarize(git, state.base, work.tree)).flatMap(({ from, path }) =>
    from !== undefined && parents.has(from) && childs.has(path) ? from : [],
  )
  if (copied.length > 0) throw mixed(copied)
}

async function refuseInSubmodule(git: Git, tip: string, work: Work): Promise<void> {
  const changed = await changedPaths(git, work.start, work.tree)
  for (const { path: folder, before } of await differences(git, tip, work.start)) {
    if (before?.mode !== SUBMODULE || !changed.some(path => path.startsWith(`${folder}/`))) continue
    throw refuse(
      `It changed files in the submodule ${JSON.stringify(folder)}. Commit those yourself.`,
      'CANNOT_COMMIT',
      { reason: 'commit-yourself', subject: folder },
    )
  }
}

/** Cherry-picks the child's commits. Where one does not apply, the file is taken as it will be in the end. */
async function pick(worktree: Worktree, work: Work, { tip, final }: { tip: string; final: string }): Promise<Step[]> {
  const { git, state } = worktree
  // After an amend or a reset, the child's commits can hold the parent's uncommitted changes.
  const committed = await orEmpty(git, state.committed ?? state.source.head)
  const suspect = work.left ? await changedPaths(git, committed, state.given ?? state.base) : []
  const steps: Step[] = []
  let tree = await treeOf(git, tip)
  let carried = ''
  for (const { id, parent, date, message } of await readCommits(git, work.line)) {
    if (Object.values<string>(SUBJECTS).includes(message.trim())) continue
    const picked = await mergeTrees(git, await orEmpty(git, parent), { child: id, parent: tree })
    const settled = new Set([...picked.conflicts, ...suspect])
    const fixes = (await differences(git, picked.tree, final)).filter(({ path }) => settled.has(path))
    const next = await worktree.overlay(picked.tree, fixes)
    if (next !== tree) steps.push({ tree: next, message, date })
    else carried = message
    tree = next
  }
  // A commit that only resolved a conflict is empty here. Its message is the best there is for what remains.
  if (steps.length === 0 && carried) steps.push({ tree: final, message: carried })
  return steps
}

export async function readCommits(
  git: Git,
  ids: readonly string[],
): Promise<{ id: string; parent?: string; date: string; message: string }[]> {
  if (ids.length === 0) return []
  const args = ['rev-list', '--no-walk=unsorted', '--no-commit-header', '--encoding=UTF-8', '--stdin']
  const found = await git.list([...args, '--format=%H %aI %P%n%B%x00'], { input: lines(ids) })
  return found.map(text => {
    const [header = '', ...message] = text.trimStart().split('\n')
    const [id = '', date = '', parent] = header.split(' ')
    return { id, parent: parent || undefined, date, message: message.join('\n') }
  })
}

export const subjectOf = (message: string): string => message.split('\n', 1)[0] ?? ''

/** The paths under a filter that only the user's own git runs, such as LFS. */
export async function filteredAmong({ parent, repository }: Worktree, paths: readonly string[]): Promise<string[]> {
  const git = asUser(parent.root)
  const fields = await git.list(['check-attr', '-z', '--stdin', 'filter'], { input: records(paths) })
  const stored = ['unspecified', 'unset', ...(repository.filters?.gitCrypt ?? [])]
  return paths.filter((_, index) => !stored.includes(fields[3 * index + 2] ?? ''))
}

/** Our trees have such a file as it is on the disk, which may be just what its filter keeps out of commits. */
async function refuseUnfiltered(worktree: Worktree, paths: readonly string[]): Promise<void> {
  const filtered = await filteredAmong(worktree, paths)
  if (filtered.length === 0) return
  const problem = `Only your own git can run the filter of ${JSON.stringify(filtered.slice(0, 10))}.`
  throw refuse(`${problem} Commit those yourself.`, 'CANNOT_COMMIT', { reason: 'commit-yourself', subject: filtered })
}

/**
 * Our git, with the user's identity and signing key. The program that signs comes from the user's global config alone:
 * a sandboxed session can write the repository's.
 */
async function withIdentity({ git, parent }: Worktree): Promise<{ git: Git; signs: boolean }> {
  const users = asUser(parent.root)
  const env: Record<string, string> = {}
  for (const role of ['AUTHOR', 'COMMITTER']) {
    const [, name, email] = /^(.*) <(.*)>/.exec(await users.text(['var', `GIT_${role}_IDENT`], { allow: [128] })) ?? []
    if (name === undefined || email === undefined) {
      throw refuse('Git does not know who the user is. Ask them to set user.name and user.email.', 'NO_IDENTITY', {
        reason: 'no-identity',
      })
    }
    Object.assign(env, { [`GIT_${role}_NAME`]: name, [`GIT_${role}_EMAIL`]: email })
  }
  const read = (...args: string[]): Promise<string> => users.text(['config', ...args], { allow: [1] })
  const signs = (await read('--type=bool', 'commit.gpgsign')) === 'true'
  for (const key of signs ? ['user.signingkey', 'gpg.format'] : []) {
    const value = await read(key)
    if (value) await git.run(['config', '--', key, value])
  }
  return { git: git.with(env), signs }
}

async function commitAsUser(worktree: Worktree, from: string | undefined, steps: readonly Step[]): Promise<Commit[]> {
  const { git, signs } = await withIdentity(worktree)
  const commits: Commit[] = []
  for (const { tree, message, date } of steps) {
    const parent = commits.at(-1)?.id ?? from
    const args = ['commit-tree', ...(signs ? ['-S'] : []), ...(parent ? ['-p', parent] : []), tree]
    const id = await git.with({ GIT_AUTHOR_DATE: date }).text(args, { input: message })
    commits.push({ id, subject: subjectOf(message) })
  }
  return commits
}
