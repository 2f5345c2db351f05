// What the models are told about a checkout, and about the work of one that has gone.
import { listNames } from './wording.ts'
import type { Saved } from './worktree/remove.ts'

const quote = (text: string): string => JSON.stringify(text)

export const tellParentNotBrought = (paths: readonly string[]): string[] =>
  paths.length === 0 ? [] : [`Not copied to its worktree, because git ignores them: ${listNames(paths)}.`]

export const tellChildNotBrought = (paths: readonly string[]): string =>
  `These ignored paths were not copied from your parent's checkout: ${listNames(paths)}. Rebuild or copy any that you need.`

export const SETUP_SKIPPED = "The worktree's setup command was not run, because this session is read-only."

export const TEMPLATE_ISOLATES = 'It has a worktree in spite of isolation "none", because its template asks for one.'

export const WILL_REST = 'Its checkout is emptied while it rests, so read any path that it names in your own.'

export const WOKEN =
  "While you were idle your checkout was made again, with your parent's dependencies. Install again any that you had added."

export const tellNotWoken = (reason: string): string =>
  `Your checkout could not be made ready again. Report this, and do not rely on its files: ${reason}`

/**
 * A three-way merge of one commit into the files as they are, through a scratch index. Unlike `git apply` and
 * `git cherry-pick`, it works on files that have changed since, committed or not, and stages nothing.
 */
export const restoreCommand = (ref: string): string =>
  `(r=${ref}; export GIT_INDEX_FILE="$(mktemp -d)/index"; git read-tree "$r^" && git add -A && ` +
  'git merge-recursive --renormalize "$r^" -- "$(git write-tree)" "$r")'

export function tellSaved({ ref, sides = [], kept, inUse }: Saved = {}): string[] {
  const others = sides.map(side => `${side.ref} (${quote(side.subject.slice(0, 80))})`).join(', ')
  return [
    ref && `Its unmerged work is saved in the git ref ${ref}. To merge it into your files: ${restoreCommand(ref)}`,
    others && `The same command brings back its other branches and stashes, with r set to: ${others}.`,
    kept && `Its files that git does not keep are in ${quote(kept)}.`,
    inUse && `Its worktree ${quote(inUse)} is still in use, and is saved again before it goes.`,
  ].filter((line): line is string => Boolean(line))
}
