import { rm } from 'node:fs/promises'
import type { SubagentRemoval } from '@dsh-subagent-suite/delete-tools'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import { dshHomePath } from '@dsh-subagent-suite/kit/storage'
import type { Child, Deletion } from '@dsh-subagent-suite/templates-core'
import type { ToolDeps } from '../deps.ts'
import { quote } from '../names.ts'
import type { Archived } from './archived.ts'
import { type Origin, removeNotes } from './name-notes.ts'

/** The model knows a child only by its name. */
function withNames(error: unknown, children: readonly Pick<Child, 'id' | 'name'>[]): unknown {
  if (!(error instanceof HarnessError)) return error
  const child = children.find(({ id }) => error.message.includes(id))
  if (!child) return error
  // Only the first: a later one is part of a path.
  const message = error.message.replace(child.id, () => quote([child.name]))
  return new HarnessError(message, error.code)
}

function removalOf({ ctx }: ToolDeps): SubagentRemoval {
  const removal = ctx.get('subagentRemoval')
  if (removal) return removal
  const message = 'Erasing needs the delete-tools plugin; nothing was deleted. Call again without permanent.'
  throw new HarnessError(message, 'CANNOT_ERASE')
}

export async function eraseArchived(deps: ToolDeps, archived: Archived, recursive: boolean): Promise<void> {
  // A batch's items always go with it.
  const isBelowGroup = ({ parentId }: Origin): boolean =>
    [...archived.children, ...archived.descendants].some(
      each => each.id === parentId && (each.isGroup || isBelowGroup(each)),
    )
  const tree = [...archived.children, ...archived.descendants.filter(each => recursive || isBelowGroup(each))]
  const { sessions = [], groups = [] } = Object.groupBy(tree, ({ isGroup }) => (isGroup ? 'groups' : 'sessions'))
  try {
    if (sessions.length > 0) await removalOf(deps).erase(sessions.map(({ id }) => id).toReversed(), { recursive })
  } catch (error) {
    throw withNames(error, tree)
  }
  // The folder that the core reserves for a child holds a batch's results.
  for (const { id } of groups) await rm(dshHomePath('subagent-folders', id), { recursive: true, force: true })
  await removeNotes(tree.map(({ id }) => id))
}

/** A child keeps its name until its log is gone, so a call that fails or is cut short can be repeated. */
export async function eraseAll(deps: ToolDeps, children: readonly Child[], recursive: boolean): Promise<Deletion[]> {
  const { templates } = deps
  const removal = removalOf(deps)
  const tree = children.flatMap(child => [
    child,
    ...(recursive || child.group ? templates.descendantsOf(child.id) : []),
  ])
  const sessionsIn = (some: readonly Child[]): string[] => some.filter(({ group }) => !group).map(({ id }) => id)
  // A batch has no log, and has to end before its items do, or it would start them again.
  const groups = tree.filter(({ group }) => group)
  const done: Deletion[] = []
  const deleteOne = async (id: string): Promise<void> =>
    void done.push(await templates.delete(id, { recursive, permanent: true }))
  async function whenGone(gone: readonly string[]): Promise<void> {
    // From the top, so that nothing is reported to a parent that has no log.
    for (const id of gone.toReversed()) await deleteOne(id)
  }
  try {
    for (const { id } of groups) await deleteOne(id)
    const ids = new Set(sessionsIn(tree).toReversed())
    if (ids.size > 0) await removal.erase([...ids], { recursive, whenGone })
    const others = done.flatMap(({ deleted, formerSessions = [] }) => [...sessionsIn(deleted), ...formerSessions])
    const left = [...new Set(others)].filter(id => !ids.has(id))
    if (left.length > 0) await removal.erase(left, { recursive })
    // A batch deletes an item as soon as that has stopped, so it may have been first.
    const isTold = (child: Child): boolean => done.some(({ deleted }) => deleted.some(({ id }) => id === child.id))
    return [...done, { deleted: children.filter(child => !isTold(child)), stillRunning: [], kept: [] }]
  } catch (error) {
    throw withNames(error, tree)
  }
}
