import { asContent, defineTool, type ToolDefinition, type ToolRunContext } from '@dsh-subagent-suite/host'
import type { Release, Removal, Target } from './api.ts'
import { RemovalError } from './errors.ts'
import type { Remover } from './service.ts'

export type Tools = Record<'list' | 'release' | 'delete', ToolDefinition>

const output = {
  schema: { type: 'json' },
  render: (_: unknown, value: unknown) => asContent(JSON.stringify(value)),
} as const

function callerIdOf({ agent }: ToolRunContext): string {
  if (agent) return agent.id
  throw new RemovalError('no-caller-agent', 'Only an agent can call this tool.')
}

const listTool = (removal: Remover): ToolDefinition =>
  defineTool({
    name: 'list_subagents',
    description: 'List your subagents and their descendants, finished ones included, with their ids.',
    parameters: {
      activity: { type: 'string', enum: ['running', 'inactive'] },
      mode: { type: 'string', enum: ['one-shot', 'continuable', 'external', 'unknown'] },
      include_absent: { type: 'boolean', description: 'Also deleted ones.' },
    },
    output,
    isConcurrencySafe: () => true,
    execute: async ({ activity, mode, include_absent }, call) =>
      removal.list(callerIdOf(call), { activity, mode, includeAbsent: include_absent }),
  })

const targetTool = (
  name: string,
  description: string,
  act: (target: Target) => Promise<Release | Removal>,
): ToolDefinition =>
  defineTool({
    name,
    description,
    parameters: {
      subagent_id: { type: 'string', required: true, description: 'An id from list_subagents.' },
      recursive: { type: 'boolean', description: 'Include its descendants.' },
    },
    output,
    async execute({ subagent_id: subagentId, recursive }, call) {
      const callerId = callerIdOf(call)
      return { parent_session_id: callerId, ...(await act({ callerId, subagentId, recursive })) }
    },
  })

export const toolsOver = (removal: Remover): Tools => ({
  list: listTool(removal),
  release: targetTool('release_subagent', 'Stop a subagent and free its memory. Its transcript stays.', target =>
    removal.release(target),
  ),
  delete: targetTool('delete_subagent', 'Stop a subagent and erase its transcript for good.', target =>
    removal.delete(target),
  ),
})
