import { withTimeout } from '@dsh-subagent-suite/kit/plugin'
import { asContent, callerOf, defineTool, objectOf, type ToolDefinition } from '@dsh-subagent-suite/kit/tools'
import { childrenOfCaller, reachableByCaller, type ToolDeps } from '../deps.ts'
import { NAMES, namesOf, refusal, select, tellGroups, tellUnknown } from '../names.ts'
import type { Ending, Progress } from '../wait/progress.ts'
import { wait } from '../wait/wait.ts'

type Result = Record<Progress | 'stopped' | 'unknown', string[]> & { endedBy: Ending; existing?: string[] }

const ADVICE: Record<Ending, string[]> = {
  finished: [],
  question: ['Answer with message_subagent, then wait again.'],
  'needs-user': ['Tell the user: only they can answer, in the session that asks.'],
  message: ['A message for you ended the wait. If it is not below, end your turn to read it.'],
  timeout: ['The wait timed out. Results still arrive as messages.'],
  cancelled: ['The wait was cut short. Results still arrive as messages.'],
}

function render({ finished, stopped, working, asked, needsUser, unknown, endedBy, existing }: Result): string {
  const lines = tellGroups({
    Finished: finished,
    'Of those, stopped or deleted, so expect no answer': stopped,
    Working: working,
    'Asked you': asked,
    'Needs the user': needsUser,
  })
  if (unknown.length > 0) lines.push(tellUnknown(unknown, existing))
  return [...lines, ...ADVICE[endedBy]].join('\n') || 'You have no subagents.'
}

const REQUIRED_NAMES = { ...NAMES, required: true } as const

export const waitTool = (deps: ToolDeps): ToolDefinition =>
  defineTool({
    name: 'wait_subagents',
    description: 'Wait for your subagents to finish. Their results follow as messages. Ends early on a question.',
    parameters: {
      names: { ...NAMES, description: 'Default all.' },
      until: { type: 'string', enum: ['all', 'any'], description: 'Default all.' },
      timeout_seconds: { type: 'number' },
    },
    output: {
      schema: objectOf({
        finished: REQUIRED_NAMES,
        stopped: REQUIRED_NAMES,
        working: REQUIRED_NAMES,
        asked: REQUIRED_NAMES,
        needsUser: REQUIRED_NAMES,
        unknown: REQUIRED_NAMES,
        endedBy: {
          type: 'string',
          enum: ['finished', 'question', 'needs-user', 'message', 'timeout', 'cancelled'],
          required: true,
        },
        existing: NAMES,
      }),
      render: (_, result) => asContent(render(result)),
    },
    async execute({ names, until = 'all', timeout_seconds: seconds = Infinity }, call): Promise<Result> {
      const children = childrenOfCaller(deps, call)
      if (seconds < 0)
        throw refusal('timeout_seconds is negative. Give 0 or more, or omit it.', 'BAD_TIMEOUT', children)
      const { found, unknown } = select(children, names ?? ['*'], reachableByCaller(deps, call))
      const named = names && !names.includes('*') ? found : undefined
      const cancelled = AbortSignal.any([call.signal, deps.unloaded])
      const { ending, ...groups } = await withTimeout(seconds * 1000, cancelled, signal =>
        wait(deps, { caller: callerOf(call), named, until, signal }),
      )
      const endedBy = ending ?? (cancelled.aborted ? 'cancelled' : 'timeout')
      return { ...groups, unknown, endedBy, ...(unknown.length > 0 && { existing: namesOf(children) }) }
    },
  })
