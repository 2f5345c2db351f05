import { join } from 'node:path'
import { isInside } from '../files.ts'
import type { Difference } from '../git/trees.ts'
import { refusal } from '../refusal.ts'

/** A merge writes with DSH's own rights, so it keeps to the parent's sandbox itself. */
export function checkInside(root: string, changes: readonly Difference[], within: string | undefined): void {
  const outside = changes.map(({ path }) => path).filter(path => within && !isInside(within, join(root, path)))
  if (outside.length === 0) return
  const problem = `These files of ${root} are outside the folder that you may write to: ${JSON.stringify(outside.slice(0, 10))}.`
  throw refusal(`${problem} Have it undo those, or ask the user for full access.`, 'OUTSIDE_WORKSPACE', {
    reason: 'outside',
    subject: outside,
  })
}
