import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import { asContent, defineTool, keyOfCall, objectOf, type ToolDefinition } from '@dsh-subagent-suite/kit/tools'
import { childrenOfCaller, reachableByCaller, type ToolDeps } from '../deps.ts'
import { childNamed, NAMES, namesOf, quote, refusal, tellUnknown } from '../names.ts'

interface Result {
  name: string
  status: 'delivered' | 'unknown' | 'ended'
  childId?: string
  /** The child reads it once fewer of its siblings work. */
  queued?: boolean
  notes?: string[]
  existing?: string[]
}

function render({ name, status, queued, existing }: Result): string {
  if (status === 'unknown') return `Nothing was sent. ${tellUnknown([name], existing)}`
  return status === 'ended'
    ? `Nothing was sent: the log of ${quote([name])} cannot be read. Delete it and start another.`
    : `${queued ? 'Queued for' : 'Delivered to'} ${quote([name])}. Its answer will arrive as a message.`
}

export const messageTool = (deps: ToolDeps): ToolDefinition =>
  defineTool({
    name: 'message_subagent',
    description:
      'Send your subagent, busy or finished, an answer, a correction or more work. It sees nothing else that you write.',
    parameters: { name: { type: 'string', required: true }, message: { type: 'string', required: true } },
    output: {
      schema: objectOf({
        name: { type: 'string', required: true },
        status: { type: 'string', enum: ['delivered', 'unknown', 'ended'], required: true },
        childId: { type: 'string' },
        queued: { type: 'boolean' },
        notes: NAMES,
        existing: NAMES,
      }),
      render: (_, result) => asContent([render(result), ...(result.notes ?? [])].join(' ')),
      presentationMeta: (_, { status, childId }) => ({ status, ...(childId && { childId }) }),
    },
    async execute({ name, message }, call): Promise<Result> {
      const unknown = (): Result => ({ name, status: 'unknown', existing: namesOf(childrenOfCaller(deps, call)) })
      const children = childrenOfCaller(deps, call)
      const child = childNamed(reachableByCaller(deps, call), name)
      if (!child) return unknown()
      if (message.trim() === '') throw refusal('The message is blank; nothing was sent.', 'INVALID_MESSAGE', children)
      try {
        const { templates } = deps
        const notes: string[] = []
        const queue = templates.limits().whenFull === 'queue'
        await templates.message(child.id, message, keyOfCall(call), { queue, onNote: note => notes.push(note) })
        return {
          name,
          status: 'delivered',
          childId: child.id,
          ...(templates.child(child.id)?.state === 'queued' && { queued: true }),
          ...(notes.length > 0 && { notes }),
        }
      } catch (error) {
        if (!(error instanceof HarnessError)) throw error
        if (error.code === 'UNKNOWN_CHILD') return unknown()
        if (error.code === 'CHILD_ENDED') return { name, status: 'ended' }
        throw refusal(error.message, error.code, children)
      }
    },
  })
