import { asContent, defineTool, objectOf, type ToolDefinition } from '@dsh-subagent-suite/kit/tools'
import type { Child, Outcome, Status } from '@dsh-subagent-suite/templates-core'
import { childrenOfCaller, type ToolDeps } from '../deps.ts'

interface Row {
  name: string
  template: string
  status: Status
  queued?: boolean
  /** How its last turn ended, unless it is busy. */
  outcome?: Outcome
  model?: string
  tokens: number
  facts?: string[]
}

function rowOf({ templates }: ToolDeps, child: Child): Row {
  const { id, name, templateId, state, status, outcome, model, tokens, archived } = child
  const needsUser = templates.needingUser(id).length > 0
  const facts = templates.factsOf(id).map(({ label, text }) => `${label}: ${text}`)
  if (archived) facts.unshift('archived by the user')
  return {
    name,
    template: templateId,
    status: needsUser ? 'needs-user' : status,
    ...(state === 'queued' && { queued: true }),
    ...(outcome && { outcome }),
    ...(model && { model }),
    tokens,
    ...(facts.length > 0 && { facts }),
  }
}

function render({ name, template, status, queued, outcome, model, tokens, facts = [] }: Row): string {
  const state = outcome && outcome !== 'answered' ? `${status} (${outcome})` : status
  const parts = [queued ? 'queued' : state, `template ${template}`, model, tokens > 0 && `${tokens} tokens`, ...facts]
  return `${JSON.stringify(name)}: ${parts.filter(Boolean).join(', ')}`
}

export const listTool = (deps: ToolDeps): ToolDefinition =>
  defineTool({
    name: 'list_subagents',
    description: 'List your subagents and their status.',
    parameters: {},
    output: {
      schema: {
        type: 'array',
        items: objectOf({
          name: { type: 'string', required: true },
          template: { type: 'string', required: true },
          status: { type: 'string', enum: ['working', 'idle', 'needs-user', 'ended'], required: true },
          queued: { type: 'boolean' },
          outcome: { type: 'string', enum: ['answered', 'no-text', 'cut-off', 'failed', 'refused', 'died', 'stopped'] },
          model: { type: 'string' },
          tokens: { type: 'number', required: true },
          facts: { type: 'array', items: { type: 'string' } },
        }),
      },
      render: (_, rows) => asContent(rows.map(render).join('\n') || '(no subagents)'),
    },
    isConcurrencySafe: () => true,
    execute: async (_, call) => childrenOfCaller(deps, call).map(child => rowOf(deps, child)),
  })
