// What the `subagent` tool says of the caller's other children.
import type { Child, State, Status } from '../api.ts'

const MAX_SIBLINGS = 20
const MAX_NAMED_SIBLINGS = 4

export interface Siblings {
  siblings?: { name: string; template: string; status: Status; queued?: boolean }[]
  moreSiblings?: number
  /** All of them, by state. */
  counts?: Partial<Record<State, number>>
}

export function siblingsIn(children: readonly Child[]): Siblings {
  const siblings = children.slice(-MAX_SIBLINGS).map(({ name, templateId: template, status, state }) => ({
    name,
    template,
    status,
    ...(state === 'queued' && { queued: true }),
  }))
  const moreSiblings = children.length - siblings.length
  const groups = [...Map.groupBy(children, ({ state }) => state)]
  const counts = Object.fromEntries(groups.map(([state, group]) => [state, group.length]))
  return { ...(siblings.length > 0 && { siblings, counts }), ...(moreSiblings > 0 && { moreSiblings }) }
}

/** Every result would repeat a long list, so past a few the model gets counts. */
export function renderSiblings({ siblings, counts = {} }: Siblings): string {
  if (!siblings) return ''
  const rows =
    siblings.length > MAX_NAMED_SIBLINGS
      ? Object.entries(counts).map(([state, count]) => `${count} ${state}`)
      : siblings.map(
          ({ name, status, queued, template }) =>
            `${JSON.stringify(name)} (${queued ? 'queued' : status}, ${template})`,
        )
  return `\n\nYour other subagents: ${rows.join(', ')}.`
}
