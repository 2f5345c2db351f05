// What the models are told when one child has the work of others in its checkout.
import { askToResolve, listNames } from './wording.ts'
import type { Layer, Taken } from './worktree/take-in.ts'

const MAX_MERGES_SHOWN = 10

const diffOf = (range: readonly string[]): string => `git diff ${range.map(id => id.slice(0, 12)).join(' ')}`

/** `hasWorked`: the child has seen an earlier state of this work. */
export function tellTaken(taken: Taken, layers: readonly Layer[], hasWorked: boolean): string {
  const { range, moved, conflicts, update } = taken
  const leftOut = conflicts.map(
    ({ name, files }) =>
      `The work of ${listNames([name])} is not in your checkout: it conflicts in ${listNames(files)}.`,
  )
  if (hasWorked && !moved) return leftOut.join('\n')
  const included = layers.filter(({ name }) => !conflicts.some(conflict => conflict.name === name))
  const authors = included.filter(({ changes }) => changes.length > 0).map(({ name }) => name)
  const merges = included.flatMap(({ name, merges: ids }) =>
    ids.map(
      id =>
        `Work of ${listNames([name])} that I have merged is in your checkout. To see it: git diff ${id.slice(0, 12)}~ ${id.slice(0, 12)}`,
    ),
  )
  const lines = [
    hasWorked && moved && `Your checkout has been updated. To see what is new: ${diffOf(moved)}`,
    range &&
      `Your checkout has the work of ${listNames(authors)}, committed. To see the whole change: ${diffOf(range)}`,
    ...merges.slice(-MAX_MERGES_SHOWN),
    ...leftOut,
    update?.conflicts.length && `\n${askToResolve(update)}`,
  ].filter(Boolean)
  return lines.join('\n') || 'Your checkout has my files as they are now, with anything that they changed there.'
}

export const tellMergeFirst = (foundations: readonly string[], name: string): string =>
  `Its changes build on the unmerged work of ${listNames(foundations)}. Merge in this order: ${JSON.stringify([...foundations, name])}.`

export const tellFoundationDeleted = (name: string): string =>
  `Its changes build on the work of ${listNames([name])}, which was deleted without a merge. ` +
  'Delete this one too, and bring back both from the refs that the deletes name.'
