import type { Context } from '@deepseek-ai/cordis'
import type { Agent, Disposer } from '../dsh.ts'

export const together =
  (...disposers: (Disposer | undefined)[]): Disposer =>
  () =>
    disposers.forEach(dispose => dispose?.())

// Texts go in as variables, whose values DSH does not scan for `{{braces}}`.

export const setPersona = ({ ctx }: Agent, persona: string): Disposer =>
  together(
    ctx.systemPrompt.variable('subagent_persona', () => persona),
    ctx.systemPrompt.section({ name: 'deployment:persona', order: 0, text: '{{subagent_persona}}' }),
  )

/** Adds a runtime context that says how this agent came to work for another. */
export const explainDelegation = ({ ctx }: Agent, text: () => string): Disposer =>
  together(
    ctx.systemPrompt.variable('subagent_delegation', text),
    ctx.systemPrompt.context({ name: 'subagent-suite:delegation', order: 120, text: '{{subagent_delegation}}' }),
  )

/**
 * Lets `prepare` run before each of an agent's requests is put together. If it answers that
 * tools or prompt changed, the request is put together again.
 */
export function beforeRequest(ctx: Context, prepare: (agent: Agent) => Promise<boolean>): void {
  const prompt = ctx.systemPrompt
  ctx.on(
    'system-prompt/assemble',
    async (_, context, next) => (context.agent && (await prepare(context.agent)) ? prompt.assemble(context) : next()),
    { prepend: true },
  )
}

const KEPT: unique symbol = Symbol.for('dsh-subagent-suite.kept')

/**
 * Sets something up for the agent's whole life, so that it holds even while the plugin is unloaded.
 * The agent's scope disposes it, and a reloaded plugin finds it done.
 */
export function forLife(agent: Agent & { [KEPT]?: true }, setUp: () => void): void {
  if (agent[KEPT]) return
  setUp()
  agent[KEPT] = true
}
