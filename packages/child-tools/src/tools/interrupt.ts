import { asContent, defineTool, objectOf, type ToolDefinition } from '@dsh-subagent-suite/kit/tools'
import { childrenOfCaller, reachableByCaller, type ToolDeps } from '../deps.ts'
import { childNamed, NAMES, namesOf, quote, tellGroups, tellUnknown } from '../names.ts'

interface Result {
  name: string
  status: 'interrupted' | 'unknown' | 'ended'
  /** It had no turn to stop. */
  wasIdle?: boolean
  /** It is inside a tool that ignores cancellation. */
  stillRunning?: boolean
  /** How many of the caller's messages it had not read. The stop took them back. */
  takenBack?: number
  workingDescendants?: string[]
  existing?: string[]
}

function render({ name, status, wasIdle, stillRunning, takenBack, workingDescendants, existing }: Result): string {
  const who = quote([name])
  if (status === 'unknown') return `Nothing was stopped. ${tellUnknown([name], existing)}`
  if (status === 'ended') return `${who} has ended: its log cannot be read.`
  const state = stillRunning
    ? `${who} was told to stop, but is still inside a tool that ignores cancellation. It stops when that returns.`
    : `${who} ${wasIdle ? 'was idle, with no turn to stop' : 'is stopped'}. It can be messaged again.`
  const unread = `Your unread messages to it (${takenBack}) were taken back. Send again what it still needs.`
  return [
    state,
    ...(takenBack ? [unread] : []),
    ...tellGroups({ 'Its descendants that stop once their reply is in': workingDescendants }),
  ].join('\n')
}

export const interruptTool = (deps: ToolDeps): ToolDefinition =>
  defineTool({
    name: 'interrupt_subagent',
    description: "Stop your subagent's current turn. It stays usable.",
    parameters: { name: { type: 'string', required: true } },
    output: {
      schema: objectOf({
        name: { type: 'string', required: true },
        status: { type: 'string', enum: ['interrupted', 'unknown', 'ended'], required: true },
        wasIdle: { type: 'boolean' },
        stillRunning: { type: 'boolean' },
        takenBack: { type: 'integer' },
        workingDescendants: NAMES,
        existing: NAMES,
      }),
      render: (_, result) => asContent(render(result)),
    },
    isConcurrencySafe: () => true,
    async execute({ name }, call): Promise<Result> {
      const children = childrenOfCaller(deps, call)
      const child = childNamed(reachableByCaller(deps, call), name)
      if (!child) return { name, status: 'unknown', existing: namesOf(children) }
      if (child.status === 'ended') return { name, status: 'ended' }
      const takenBack = deps.channel
        .inspect({ to: child.id })
        .filter(({ purpose, state, unread }) => purpose === 'follow-up' && state === 'pending' && unread).length
      const stopped = await deps.templates.stop(child.id)
      const workingDescendants = namesOf(deps.templates.descendantsOf(child.id).filter(each => each.busy))
      return {
        name,
        status: 'interrupted',
        ...(!child.busy && !child.commands && { wasIdle: true }),
        ...(!stopped && { stillRunning: true }),
        ...(takenBack > 0 && { takenBack }),
        ...(workingDescendants.length > 0 && { workingDescendants }),
      }
    },
  })
