import {
  asContent,
  type ContentBlock,
  defineTool,
  objectOf,
  type ToolDefinition,
  type ToolRunContext,
} from '@dsh-subagent-suite/kit/tools'
import type { Target, Tools } from './api.ts'
import { RemovalError } from './errors.ts'
import type { Remover } from './service.ts'

const TEXT = { type: 'string', required: true } as const
const FLAG = { type: 'boolean', required: true } as const
const IDS = { type: 'array', items: { type: 'string' }, required: true } as const
const RESULTS = { type: 'array', items: { type: 'json' }, required: true } as const

const TARGET = {
  subagent_id: { ...TEXT, description: 'An id from list_subagents.' },
  recursive: { type: 'boolean', description: 'Its descendants too.' },
} as const

const SUBAGENT = objectOf({
  kind: TEXT,
  id: TEXT,
  parentId: TEXT,
  depth: { type: 'number', required: true },
  activity: TEXT,
  mode: TEXT,
  label: TEXT,
  hasChildren: FLAG,
  present: FLAG,
  unreadable: { type: 'string' },
})

const render = (_: unknown, value: unknown): ContentBlock[] => asContent(JSON.stringify(value))

function callerIdOf({ agent }: ToolRunContext): string {
  if (agent) return agent.id
  throw new RemovalError('no-caller-agent', 'Only an agent can call this tool.')
}

const onTarget =
  <T>(act: (target: Target) => Promise<T>) =>
  async (args: { subagent_id: string; recursive?: boolean }, call: ToolRunContext) => {
    const target = { callerId: callerIdOf(call), subagentId: args.subagent_id, recursive: args.recursive }
    return { parent_session_id: target.callerId, ...(await act(target)) }
  }

export const toolsOver = (removal: Remover): Tools<ToolDefinition> => ({
  list: defineTool({
    name: 'list_subagents',
    description: 'List your subagents and their descendants, finished ones included, with their ids.',
    parameters: {
      activity: { type: 'string', enum: ['running', 'inactive'] },
      mode: { type: 'string', enum: ['one-shot', 'continuable', 'external', 'unknown'] },
      include_absent: { type: 'boolean', description: 'Also deleted ones.' },
    },
    output: { schema: { type: 'array', items: SUBAGENT }, render },
    isConcurrencySafe: () => true,
    execute: async ({ activity, mode, include_absent }, call) =>
      removal.list(callerIdOf(call), { activity, mode, includeAbsent: include_absent }),
  }),
  release: defineTool({
    name: 'release_subagent',
    description: 'Stop a subagent that has an id and free its memory. Its transcript stays.',
    parameters: TARGET,
    output: { schema: objectOf({ parent_session_id: TEXT, released: IDS, results: RESULTS }), render },
    execute: onTarget(target => removal.release(target)),
  }),
  delete: defineTool({
    name: 'delete_subagent',
    description: 'Stop a subagent and erase its transcript for good.',
    parameters: TARGET,
    output: {
      schema: objectOf({ parent_session_id: TEXT, deleted: IDS, already_absent: IDS, results: RESULTS }),
      render,
    },
    execute: onTarget(target => removal.delete(target)),
  }),
})
