// Takes tools away from an agent.
import type { Context } from '@deepseek-ai/cordis'
import { eachAgentRenewable } from '../agents/lifetime.ts'
import { together } from '../plugin/context.ts'
import type { Agent, Disposer } from '../dsh.ts'
import { toolListerOf } from '../newer.ts'
import { hideTools, skipNativeAdvice } from './own-tools.ts'
import type { Lender } from './lending.ts'

/** The tools that the agent inherits, which are the ones that a restriction can hide. */
export function inheritedTools(agent: Agent): string[] {
  const tools = toolListerOf(agent.ctx)
  const names = tools.view?.(agent).restrictableNames ?? tools.getAll?.(agent).map(({ name }) => name) ?? []
  return [...names].filter(name => name !== 'run_code')
}

/** True from 0.2.3 on. There a denied name need not exist, but an allowed one must be inherited. */
const deniesAnyName = (agent: Agent): boolean => toolListerOf(agent.ctx).view === undefined

/** Hides and refuses every tool that `allows` turns down. One that appears later is refused, though it may show. */
export function filterTools(agent: Agent, allows: (name: string) => boolean): Disposer {
  const { tools } = agent.ctx
  const refusal = (name: string): string | undefined =>
    name === 'run_code' || allows(name) ? undefined : `Your template does not allow the ${name} tool.`
  // Only an allow list turns down the empty name. Passed on as one, it hides later tools too.
  const isAllowList = !allows('') && !deniesAnyName(agent)
  const names = inheritedTools(agent).filter(name => allows(name) === isAllowList)
  return together(
    tools.restrict(isAllowList ? { allow: names } : { deny: names }),
    tools.guard(({ name }) => refusal(name)),
  )
}

/** Takes code mode away where the profile, not a preset, set it: `run_code` is outside the sandbox. */
export function leaveCodeMode(ctx: Context, agent: Agent): Disposer | undefined {
  if (ctx.get('agentPresets')) return undefined
  const { tools } = agent.ctx
  if ('presentAs' in (tools as object)) return tools.presentAs('native')
  // From 0.2.3 on there is no call that switches the mode, so the tool is refused.
  return tools.guard(({ name }) => (name === 'run_code' ? 'Your template does not allow run_code.' : undefined))
}

const NATIVE_COMPANIONS = ['subagent_fork', 'send_message', 'list_agents', 'interrupt_agent', 'wait_agent']

/** Hides DSH's own `subagent` from every agent, with its advice, and its companions unless they are kept. */
export function hideNativeDelegation(ctx: Context, keepCompanions: () => boolean): Lender {
  const hide = (agent: Agent): Disposer => {
    const unwanted = keepCompanions() ? ['subagent'] : ['subagent', ...NATIVE_COMPANIONS]
    const deny = deniesAnyName(agent) ? unwanted : inheritedTools(agent).filter(name => unwanted.includes(name))
    const show = hideTools(agent, { inherited: deny, own: ['subagent', 'list_subagent_models'] })
    return deny.includes('subagent_fork') ? together(show, skipNativeAdvice(agent)) : show
  }
  // Filtered out rather than shadowed: DSH 0.2 has this section in the agent's own scope too.
  ctx.on('system-prompt/assemble', async (_, __, next) => {
    const assembly = await next()
    return { ...assembly, sections: assembly.sections.filter(({ name }) => name !== 'tool:subagent') }
  })
  const refresh = eachAgentRenewable(ctx, agent => {
    let show = hide(agent)
    const renew = (): void => {
      show()
      show = hide(agent)
    }
    return { renew, detach: () => show() }
  })
  // A blank session can switch to a preset with other tools.
  ctx.on('agent-preset/selected', id => refresh(id))
  return { refresh }
}

/** Leaves tools, and DSH's advice on them, out of an agent's requests. A call to one is still DSH's to answer. */
export function withholdTools(ctx: Context, unwantedBy: (agent: Agent) => readonly string[]): void {
  ctx.on('system-prompt/assemble', async (_, { agent }, next) => {
    const assembly = await next()
    const unwanted = agent ? unwantedBy(agent) : []
    if (unwanted.length === 0) return assembly
    return {
      ...assembly,
      tools: assembly.tools.filter(({ name }) => !unwanted.includes(name)),
      sections: assembly.sections.filter(({ name }) => !unwanted.some(tool => name === `tool:${tool}`)),
    }
  })
}
