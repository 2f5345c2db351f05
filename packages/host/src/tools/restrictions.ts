// Takes tools away from an agent.
import type { Context } from '@deepseek-ai/cordis'
import { eachAgentRenewable } from '../agents/lifetime.ts'
import { together } from '../plugin/context.ts'
import type { Agent, Disposer } from '../dsh.ts'
import { onLogEvent } from '../log/read.ts'
import { hasNewerTools, toolListerOf } from '../newer.ts'
import { PATCHES } from '../patches/index.ts'
import { hideTools, type Lender } from './lending.ts'

/** The tools that the agent inherits, which a restriction can hide. From 0.2.2 on, every tool that it sees. */
export function inheritedTools(agent: Agent): string[] {
  const tools = toolListerOf(agent.ctx)
  const listed = tools.definitions?.(agent) ?? tools.getAll?.(agent)
  const names = listed?.map(({ name }) => name) ?? PATCHES.toolRegistry.use(agent)?.inheritedNames ?? []
  return [...names].filter(name => name !== 'run_code')
}

/** Hides those of these tools that can be hidden. DSH 0.2.2 says which those are only by refusing the others. */
function denyEach(agent: Agent, names: readonly string[]): Disposer {
  const deny = (name: string): Disposer | undefined => {
    try {
      return agent.ctx.tools.restrict({ deny: [name] })
    } catch {
      return undefined
    }
  }
  return together(...names.map(deny))
}

/** Hides and refuses every tool that `allows` turns down. One that appears later is refused, though it may show. */
export function filterTools(agent: Agent, allows: (name: string) => boolean): Disposer {
  const { tools } = agent.ctx
  const refusal = (name: string): string | undefined =>
    name === 'run_code' || allows(name) ? undefined : `Your template does not allow the ${name} tool.`
  return together(
    hideRefused(agent, allows),
    tools.guard(({ name }) => refusal(name)),
  )
}

function hideRefused(agent: Agent, allows: (name: string) => boolean): Disposer {
  const names = inheritedTools(agent)
  const deny = names.filter(name => !allows(name))
  if (hasNewerTools(agent.ctx)) return denyEach(agent, deny)
  // `allows('')` is false only for an allow list. Given to DSH as one, it also hides tools that are registered later.
  return agent.ctx.tools.restrict(allows('') ? { deny } : { allow: names.filter(allows) })
}

/** Takes code mode away where the profile, not a preset, set it: `run_code` is outside the sandbox. */
export function leaveCodeMode(ctx: Context, agent: Agent): Disposer | undefined {
  if (ctx.get('agentPresets')) return undefined
  const { tools } = agent.ctx
  if ('presentAs' in (tools as object)) return tools.presentAs('native')
  // From 0.2.2 on there is no call that switches the mode, so the tool is refused.
  return tools.guard(({ name }) => (name === 'run_code' ? 'Your template does not allow run_code.' : undefined))
}

/** Applies `hide` to every agent. What it returns applies it afresh. */
const keepHidden = (ctx: Context, hide: (agent: Agent) => Disposer): Lender['refresh'] =>
  eachAgentRenewable(ctx, agent => {
    let show = hide(agent)
    const renew = (): void => {
      show()
      show = hide(agent)
    }
    return { renew, detach: () => show() }
  })

const NATIVE_COMPANIONS = ['subagent_fork', 'send_message', 'list_agents', 'interrupt_agent', 'wait_agent']

/** Hides DSH's own `subagent` from the chosen agents, with its advice, and its companions unless they are kept. */
export function hideNativeDelegation(
  ctx: Context,
  keepCompanions: () => boolean,
  isChosen: (agent: Agent) => boolean = () => true,
): Lender {
  const hide = (agent: Agent): Disposer => {
    if (!isChosen(agent)) return () => {}
    const unwanted = keepCompanions() ? ['subagent'] : ['subagent', ...NATIVE_COMPANIONS]
    if (hasNewerTools(ctx)) return denyEach(agent, unwanted)
    const deny = inheritedTools(agent).filter(name => unwanted.includes(name))
    return hideTools(agent, { inherited: deny, own: ['subagent', 'list_subagent_models'] })
  }
  // Filtered out rather than shadowed: DSH 0.2 has this section in the agent's own scope too.
  ctx.on('system-prompt/assemble', async (_, { agent }, next) => {
    const assembly = await next()
    if (agent && !isChosen(agent)) return assembly
    return { ...assembly, sections: assembly.sections.filter(({ name }) => name !== 'tool:subagent') }
  })
  const refresh = keepHidden(ctx, hide)
  // A blank session can switch to a preset with other tools.
  ctx.on('agent-preset/selected', id => refresh(id))
  return { refresh }
}

/** Leaves tools, and DSH's advice on them, out of an agent's requests. A call to one is still DSH's to answer. */
export function withholdTools(ctx: Context, unwantedBy: (agent: Agent) => readonly string[]): void {
  if (hasNewerTools(ctx)) {
    const refresh = keepHidden(ctx, agent => denyEach(agent, unwantedBy(agent)))
    // These are the last events before DSH fixes a step's tools.
    onLogEvent(ctx, (id, { kind }) => (kind === 'turn-start' || kind === 'step-end') && refresh(id))
    return
  }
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
