import { hash } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import { together } from '../plugin/context.ts'
import type { Agent, Disposer } from '../dsh.ts'
import { skipStep } from '../agents/skip-step.ts'
import { toolsNote } from '../log/step-notes.ts'
import { hasNewerTools, type NewerPrompt } from '../newer.ts'
import { inheritedTools } from './restrictions.ts'

// Texts go in as variables, whose values DSH does not scan for `{{braces}}`.

export function setPersona({ ctx }: Agent, persona: string): Disposer {
  const order = (ctx.systemPrompt as NewerPrompt).getSectionOrder?.('DEPLOYMENT_PERSONA_PREFIX')
  const slot =
    order === undefined ? { name: 'deployment:persona', order: 0 } : { name: 'deployment:persona-prefix', order }
  return together(
    ctx.systemPrompt.variable('subagent_persona', () => persona),
    ctx.systemPrompt.section({ ...slot, text: '{{subagent_persona}}' }),
  )
}

export const delegationOrderOf = (ctx: Context): number =>
  (ctx.systemPrompt as NewerPrompt).getContextOrder?.('SUBAGENT_DELEGATION') ?? 120

/** Adds a runtime context that says how this agent came to work for another. */
export function explainDelegation({ ctx }: Agent, text: () => string): Disposer {
  const order = delegationOrderOf(ctx)
  return together(
    ctx.systemPrompt.variable('subagent_delegation', text),
    ctx.systemPrompt.context({ name: 'subagent-suite:delegation', order, text: '{{subagent_delegation}}' }),
  )
}

/** Adds a text to the agent's runtime context, after what `explainDelegation` says. */
export function addContext({ ctx }: Agent, text: string): Disposer {
  const order = delegationOrderOf(ctx)
  // Named by its text, so that it is the same after a restart, and DSH does not send it again.
  const name = `subagent_context_${hash('sha256', text).slice(0, 16)}`
  return together(
    ctx.systemPrompt.variable(name, () => text),
    ctx.systemPrompt.context({ name, order: order + 1, text: `{{${name}}}` }),
  )
}

/** From DSH 0.2.2 a tool that `prepare` adds is too late for its step, so the model is first asked in the next. */
async function prepareStep(agent: Agent, prepare: (agent: Agent) => Promise<boolean>): Promise<boolean> {
  const fixed = agent.status === 'running' && hasNewerTools(agent.ctx) ? inheritedTools(agent) : undefined
  const changed = await prepare(agent)
  if (changed && fixed && inheritedTools(agent).some(name => !fixed.includes(name))) skipStep(agent, toolsNote())
  return changed
}

/**
 * Lets `prepare` run before each of an agent's requests is put together. If it answers that
 * tools or prompt changed, the request is put together again.
 */
export function beforeRequest(ctx: Context, prepare: (agent: Agent, signal?: AbortSignal) => Promise<boolean>): void {
  const prompt = ctx.systemPrompt
  ctx.on(
    'system-prompt/assemble',
    async (_, context, next) =>
      context.agent && (await prepareStep(context.agent, agent => prepare(agent, context.signal)))
        ? prompt.assemble(context)
        : next(),
    { prepend: true },
  )
}

/**
 * In code mode DSH 0.1 puts the tools' descriptions into a section, and fails the turn on any `{{braces}}` there.
 * Ours have some, and may quote a template's.
 */
export function keepToolDescriptionsLiteral(ctx: Context): void {
  ctx.on('system-prompt/assemble', async (_, __, next) => {
    const assembly = await next()
    const tools = assembly.sections.find(section => section.name === 'tools:sdk' && !('interpolate' in section))
    if (!tools) return assembly
    return {
      ...assembly,
      variables: { ...assembly.variables, subagent_tools: tools.text },
      sections: assembly.sections.map(each => (each === tools ? { ...tools, text: '{{subagent_tools}}' } : each)),
    }
  })
}
