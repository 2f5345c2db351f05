// Children that were deleted without `permanent`. They have no record, so their logs say whose they are.
import type { Context } from '@deepseek-ai/cordis'
import { findByName } from '@dsh-subagent-suite/kit/tools'
import { archivedIds, isChildId, readOrigin } from '@dsh-subagent-suite/kit/unstable'
import { type Origin, readNotes } from './name-notes.ts'

export interface Archived {
  /** Those of the names that an archived child had. */
  names: string[]
  children: Origin[]
  /** Their archived descendants, each after its parent. */
  descendants: Origin[]
}

/** A name can be used again after a delete, so several children may have had it. */
export async function findArchived(ctx: Context, parentId: string, names: readonly string[]): Promise<Archived> {
  const all = names.length > 0 ? await readNotes() : []
  const noted = new Set(all.map(({ id }) => id))
  for (const id of names.length > 0 ? archivedIds(ctx).filter(isChildId) : []) {
    const origin = noted.has(id) ? undefined : await readOrigin(ctx, id)
    if (origin) all.push(origin)
  }
  const byParent = Map.groupBy(all, origin => origin.parentId)
  const byName = [...Map.groupBy(byParent.get(parentId) ?? [], origin => origin.name)]
  const named = (name: string): Origin[] => findByName(byName, name, ([each]) => each)?.[1] ?? []
  const below = ({ id }: Origin): Origin[] => (byParent.get(id) ?? []).flatMap(each => [each, ...below(each)])
  const children = [...new Set(names.flatMap(named))]
  return { names: names.filter(name => named(name).length > 0), children, descendants: children.flatMap(below) }
}
