// What the models are told.
import type { Changes, Commit, FileChange, Merged, MergeOutcome, Totals, Undone } from './api.ts'
import { isInside } from './files.ts'
import { totalsOf } from './record.ts'
import type { Hunk, Update } from './worktree/update.ts'
import type { Uncommitted } from './worktree/worktree.ts'

const MAX_LISTED = 30
const MAX_HUNK_CHARS = 8000

const quote = (text: string): string => JSON.stringify(text)

function list<T>(items: readonly T[], show: (item: T) => string): string {
  const more = items.length - MAX_LISTED
  return [...items.slice(0, MAX_LISTED).map(show), ...(more > 0 ? [`and ${more} more`] : [])].join(', ')
}

export const listNames = (names: readonly string[]): string => list(names, quote)

function describeFile({ path, status, from, added, removed, binary }: FileChange): string {
  const kind = from ? `renamed from ${quote(from)}` : status === 'modified' ? '' : status
  return `${quote(path)} (${[kind, binary ? 'binary' : `+${added} -${removed}`].filter(Boolean).join(', ')})`
}

/** Such as `2 files, +10 -3`. */
export const tellTotals = ({ files, added, removed }: Totals): string =>
  files === 0 ? 'no changes' : `${files} ${files === 1 ? 'file' : 'files'}, +${added} -${removed}`

const describeFiles = (files: readonly FileChange[]): string =>
  `${tellTotals(totalsOf(files))}: ${list(files, describeFile)}.`

const short = (id: string): string => id.slice(0, 12)

const listCommits = (commits: readonly Commit[]): string =>
  list(commits, ({ id, subject }) => `${short(id)} ${quote(subject.slice(0, 100))}`)

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ')

/** What a merge does not bring. */
const tellLeftOut = ({ kept = [], aside = [] }: Pick<Changes, 'kept' | 'aside'>): string =>
  sentences(
    kept.length > 0 && `Its checkout dropped your changes to these, and you keep them: ${listNames(kept)}.`,
    kept.length > 0 && 'If you asked it to remove them, do that yourself.',
    aside.length > 0 && `A merge leaves out its stashes and other branches: ${listCommits(aside)}.`,
    aside.length > 0 && 'To get one, ask it to bring that into its files.',
  )

export function tellChanges(changes: Changes): string {
  const { branch, folder, ref, files } = changes
  if (files.length === 0) return sentences(`Worktree on branch ${branch}: no changes to merge.`, tellLeftOut(changes))
  return sentences(
    `Worktree on branch ${branch}: ${describeFiles(files)}`,
    tellLeftOut(changes),
    `Not in your files until you call merge_subagent. Its files are in ${quote(folder)}.`,
    `To review: git diff ${ref}~ ${ref}`,
  )
}

/** `parentFolder` is where the parent works now. */
export function tellOutcome(outcome: MergeOutcome, parentFolder: string): string {
  if ('conflicts' in outcome) {
    const problem =
      outcome.status === 'conflict' ? 'It conflicts with your files in' : 'It has not resolved the conflicts in'
    return `not merged, and nothing of it was applied. ${problem} ${listNames(outcome.conflicts)}.`
  }
  const { status, files, ignored, commits = [], folder = parentFolder } = outcome
  const done = status === 'merged'
  const verb = done ? 'merged' : 'would merge cleanly'
  const where = isInside(folder, parentFolder) ? '' : ` into ${quote(folder)}`
  return sentences(
    files.length + commits.length > 0 ? `${verb}${where}, ${describeFiles(files)}` : 'nothing new to merge.',
    outcome.verdict,
    commits.length > 0 &&
      (done
        ? `Committed: ${listCommits(commits)}.`
        : `Would commit: ${listNames(commits.map(({ subject }) => subject))}.`),
    tellLeftOut(outcome),
    ignored.length > 0 && `Left in its worktree, because git ignores them: ${listNames(ignored)}.`,
  )
}

export const tellHowToUndo = (names: readonly string[]): string =>
  `To undo: merge_subagent(${JSON.stringify({ names, undo: true })})`

export const tellUndone = ({ files, uncommitted, ref }: Undone): string =>
  sentences(
    files.length > 0 ? `undone, ${describeFiles(files)}` : 'undone. No file had to change.',
    uncommitted && 'Its commits are off your branch.',
    ref ? `That work is saved in the git ref ${ref}.` : 'You can merge it again.',
  )

export const tellMergedByUser = (name: string, merged: Merged): string =>
  `The user has merged the work of subagent ${quote(name)} in the panel, so you need not: ${tellOutcome(merged, merged.folder ?? '')}`

export const tellUndoneByUser = (name: string, { files, uncommitted, ref }: Undone): string =>
  sentences(
    `The user has undone the merge of subagent ${quote(name)} in the panel.`,
    files.length > 0 && `That changed ${describeFiles(files)}`,
    uncommitted && 'Its commits are off your branch.',
    ref && `That work is saved in the git ref ${ref}.`,
    'Do not merge it again unless the user asks.',
  )

export const tellRestoredByUser = (name: string, files: readonly FileChange[]): string =>
  `The user has merged the saved work of the deleted subagent ${quote(name)} into your files${files.length > 0 ? `, ${describeFiles(files)}` : '. No file had to change.'}`

export const tellUncommitted = ({ head, staged, files }: Uncommitted): string =>
  sentences(
    'Your parent has uncommitted changes. Here they are committed, so git status and git diff do not show them.',
    `To see them all: git diff ${short(head)} ${short(files)}`,
    staged && `(only the staged ones: git diff ${short(head)} ${short(staged)})`,
  )

export const briefing = (branch: string, parentFolder: string): string =>
  `You work in your own git checkout, on branch ${branch}. It is a copy of ${quote(parentFolder)}: where your task ` +
  'names a path in that folder, use the same path in your working directory. Your parent merges what you change, ' +
  'committed or not.'

function showHunks(hunks: readonly Hunk[]): string[] {
  const shown: string[] = []
  let room = MAX_HUNK_CHARS
  for (const { path, line, text } of hunks) {
    const fits = text.length <= room
    if (fits) room -= text.length
    shown.push(`${quote(path)}, line ${line}${fits ? `:\n${text}` : ': too long to show.'}`)
  }
  const more = shown.length - MAX_LISTED
  return [...shown.slice(0, MAX_LISTED), ...(more > 0 ? [`And ${more} more.`] : [])]
}

export function askToResolve({ conflicts, hunks, parent, child }: Update): string {
  const unmarked = conflicts.filter(path => !hunks.some(hunk => hunk.path === path))
  const request = sentences(
    'My files changed while you worked, and have now been merged into your checkout.',
    `These conflict: ${listNames(conflicts)}.`,
    'Resolve each so that it keeps what both of us meant, remove the conflict markers, and test the result.',
    `My side is commit ${short(parent)}, marked "parent", and yours is ${short(child)}, marked "child".`,
    unmarked.length > 0 &&
      `A binary or deleted file has no markers, and what you leave replaces mine. So compare both sides of ${listNames(unmarked)}.`,
  )
  return [request, ...showHunks(hunks)].join('\n\n')
}
