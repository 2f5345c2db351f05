import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import { asContent, callerOf, defineTool, objectOf, type ToolDefinition } from '@dsh-subagent-suite/kit/tools'
import type { Child, Deletion } from '@dsh-subagent-suite/templates-core'
import { childrenOfCaller, reachableByCaller, type ToolDeps } from '../deps.ts'
import { ALL, NAMES, namesOf, quote, select, tellGroups, tellUnknown } from '../names.ts'
import { findArchived } from '../removal/archived.ts'
import { eraseAll, eraseArchived } from '../removal/erase.ts'

interface Result {
  deleted: string[]
  notFound: string[]
  deletedDescendants?: string[]
  keptDescendants?: string[]
  /** Deleted, but inside a tool that ignores cancellation. */
  stillRunning?: string[]
  /** Each with its reason. */
  failed?: string[]
  /** What plugins have to tell, such as where unmerged work was saved. */
  notes?: string[]
  existing?: string[]
  /** Children that only an id can reach. */
  unnamed?: string[]
}

type Selection = ReturnType<typeof select>
type Summary = Omit<Result, 'notFound'>

/** The ids of the caller's children that DSH started, as its `workflow` tool does. They have no names. */
export type UnnamedOf = (callerId: string) => Promise<string[]>

function render(result: Result, permanent = false): string {
  const lines = tellGroups({
    [permanent ? 'Erased' : 'Deleted']: result.deleted,
    'Their descendants, deleted too': result.deletedDescendants,
    'Their descendants, kept because recursive was not set': result.keptDescendants,
    'Still inside a tool that ignores cancellation, and closed when it returns': result.stillRunning,
  })
  lines.push(...(result.failed ?? []).map(failure => `Not deleted: ${failure}`))
  lines.push(...(result.notes ?? []))
  const { notFound, existing = [], unnamed } = result
  // With no named child left, the usual sentence would deny that there are any.
  if (notFound.length > 0)
    lines.push(
      unnamed && existing.length === 0
        ? `You have no subagent named ${quote(notFound)}.`
        : tellUnknown(notFound, existing),
    )
  if (unnamed) lines.push(`These have no name, and were kept. Erase each by subagent_id: ${quote(unnamed)}.`)
  return lines.join('\n') || 'You have no subagents.'
}

/** All at once, so that stubborn children cost one wait between them. One that fails does not hide the others. */
async function deleteAll(deps: ToolDeps, children: readonly Child[], recursive: boolean): Promise<Summary> {
  const done: Deletion[] = []
  const failed: string[] = []
  const deleteOne = ({ id, name }: Child): Promise<unknown> =>
    deps.templates.delete(id, { recursive }).then(
      deletion => done.push(deletion),
      (error: unknown) => failed.push(`${quote([name])}: ${messageOf(error)}`),
    )
  await Promise.all(children.map(deleteOne))
  return summarize(children, done, failed)
}

/** Erases the children, and the archived ones that had any of the other names. */
async function erase(
  deps: ToolDeps,
  callerId: string,
  { found, unknown }: Selection,
  recursive: boolean,
): Promise<Result> {
  const archived = await findArchived(deps.ctx, callerId, unknown)
  const survivors = [
    ...new Map(
      archived.children.flatMap(({ id }) => deps.templates.descendantsOf(id)).map(child => [child.id, child]),
    ).values(),
  ]
  const done = await eraseAll(deps, [...found, ...(recursive ? survivors : [])], recursive)
  await eraseArchived(deps, archived, recursive)
  const summary = summarize(found, recursive ? done : [...done, { deleted: [], stillRunning: [], kept: survivors }])
  const notFound = unknown.filter(name => !archived.names.includes(name))
  return { ...summary, deleted: [...summary.deleted, ...archived.names], notFound }
}

function summarize(children: readonly Child[], done: readonly Deletion[], failed: string[] = []): Summary {
  const gone = new Map(done.flatMap(({ deleted }) => deleted).map(child => [child.id, child]))
  const deleted = namesOf(children.filter(({ id }) => gone.delete(id)))
  const remarks = {
    deletedDescendants: namesOf([...gone.values()]),
    keptDescendants: namesOf(done.flatMap(({ kept }) => kept)),
    stillRunning: namesOf(done.flatMap(({ stillRunning }) => stillRunning)),
    failed,
    notes: done.flatMap(({ notes = [] }) => notes),
  }
  return { deleted, ...Object.fromEntries(Object.entries(remarks).filter(([, names]) => names.length > 0)) }
}

export const deleteTool = (deps: ToolDeps, unnamedOf?: UnnamedOf): ToolDefinition =>
  defineTool({
    name: 'delete_subagent',
    description: 'Stop and archive your subagents, freeing their names.',
    parameters: {
      names: { ...NAMES, required: true, description: '"*" is all.' },
      recursive: { type: 'boolean', description: 'Their descendants too.' },
      permanent: { type: 'boolean', description: 'Also erase their logs.' },
    },
    output: {
      schema: objectOf({
        deleted: { ...NAMES, required: true },
        notFound: { ...NAMES, required: true },
        deletedDescendants: NAMES,
        keptDescendants: NAMES,
        stillRunning: NAMES,
        failed: NAMES,
        notes: NAMES,
        existing: NAMES,
        unnamed: NAMES,
      }),
      render: ({ permanent }, result) => asContent(render(result, permanent)),
    },
    async execute({ names, recursive = false, permanent }, call): Promise<Result> {
      const callerId = callerOf(call).id
      const selection = select(childrenOfCaller(deps, call), names, reachableByCaller(deps, call))
      const result = permanent
        ? await erase(deps, callerId, selection, recursive)
        : { ...(await deleteAll(deps, selection.found, recursive)), notFound: selection.unknown }
      const missed = result.notFound.length > 0
      const unnamed = ((missed || names.includes(ALL)) && (await unnamedOf?.(callerId))) || []
      return {
        ...result,
        ...(missed && { existing: namesOf(childrenOfCaller(deps, call)) }),
        ...(unnamed.length > 0 && { unnamed }),
      }
    },
  })
