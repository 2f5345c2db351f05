import type { Context } from '@deepseek-ai/cordis'
import { eachAgent } from '../agents/lifetime.ts'
import { type Agent, type Disposer, HarnessError, type ToolDefinition, type ToolRunContext } from '../dsh.ts'
import { newerEvent } from '../newer.ts'
import { eventsOf, positionOfCall } from '../sessions/log.ts'
import { textOf } from '../sessions/messages.ts'
import { addOwnTool, hideOwnTools } from './own-tools.ts'
import { together } from './sections.ts'

export interface Lender {
  /** Asks again which tools one session, or every session, should have. */
  refresh(this: void, sessionId?: string): void
}

/** Keeps each agent supplied with the tools that `toolsFor` names. They shadow inherited tools of the same name. */
export function lendTools(ctx: Context, toolsFor: (agent: Agent) => readonly ToolDefinition[]): Lender {
  const loans = new Map<string, () => void>()
  eachAgent(ctx, agent => {
    const lent = new Map<ToolDefinition, Disposer>()
    const supply = (wanted: readonly ToolDefinition[]): void => {
      for (const [tool, takeBack] of lent) if (!wanted.includes(tool) && lent.delete(tool)) takeBack()
      for (const tool of wanted) if (!lent.has(tool)) lent.set(tool, addOwnTool(agent, tool))
    }
    supply(toolsFor(agent))
    loans.set(agent.id, () => supply(toolsFor(agent)))
    return () => {
      loans.delete(agent.id)
      supply([])
    }
  })
  return { refresh: id => (id === undefined ? loans.forEach(renew => renew()) : loans.get(id)?.()) }
}

export function callerOf({ agent }: ToolRunContext): Agent {
  if (!agent) throw new HarnessError('Only an agent can call this tool.', 'NO_CALLER')
  return agent
}

/** Names one tool call for good, for use as an idempotency key. */
export const keyOfCall = (call: ToolRunContext): string =>
  `${positionOfCall(callerOf(call), call.rootCallId)}:${call.callId}`

/** The names that `restrict` accepts. It throws on any other, and no public call lists them. */
function inheritedTools(agent: Agent): string[] {
  const tools = agent.ctx.tools as unknown as { view(scope: Agent): { restrictableNames: Set<string> } }
  return [...tools.view(agent).restrictableNames]
}

/** Hides and refuses every tool that `allows` turns down. One that appears later is refused, though it may show. */
export function filterTools(agent: Agent, allows: (name: string) => boolean): Disposer {
  const { tools } = agent.ctx
  const refusal = (name: string): string | undefined =>
    name === 'run_code' || allows(name) ? undefined : `Your template does not allow the ${name} tool.`
  // What rejects a name that nothing has is an allow list, and must hide later tools too.
  const isAllowList = !allows('')
  const names = inheritedTools(agent).filter(name => allows(name) === isAllowList)
  return together(
    tools.restrict(isAllowList ? { allow: names } : { deny: names }),
    tools.guard(({ name }) => refusal(name)),
  )
}

/** Takes code mode away where the profile, not a preset, set it: `run_code` is outside the sandbox. */
export function leaveCodeMode(ctx: Context, agent: Agent): Disposer | undefined {
  return ctx.get('agentPresets') ? undefined : agent.ctx.tools.presentAs('native')
}

const NATIVE_COMPANIONS = ['subagent_fork', 'send_message', 'list_agents', 'interrupt_agent']

/** Hides DSH's own `subagent` from every agent, with its advice, and its four companions unless they are kept. */
export function hideNativeDelegation(ctx: Context, keepCompanions: () => boolean): Lender {
  const renewals = new Map<string, () => void>()
  const hide = (agent: Agent): Disposer => {
    const unwanted = keepCompanions() ? ['subagent'] : ['subagent', ...NATIVE_COMPANIONS]
    const deny = inheritedTools(agent).filter(name => unwanted.includes(name))
    return together(agent.ctx.tools.restrict({ deny }), hideOwnTools(agent, ['subagent', 'list_subagent_models']))
  }
  // Filtered out rather than shadowed: DSH 0.2 has this section in the agent's own scope too.
  ctx.on('system-prompt/assemble', async (_, __, next) => {
    const assembly = await next()
    return { ...assembly, sections: assembly.sections.filter(({ name }) => name !== 'tool:subagent') }
  })
  eachAgent(ctx, agent => {
    let show = hide(agent)
    renewals.set(agent.id, () => {
      show()
      show = hide(agent)
    })
    return () => {
      renewals.delete(agent.id)
      show()
    }
  })
  const refresh: Lender['refresh'] = id =>
    id === undefined ? renewals.forEach(renew => renew()) : renewals.get(id)?.()
  // A blank session can switch to a preset with other tools.
  ctx.on('agent-preset/selected', id => refresh(id))
  return { refresh }
}

/** Whether the session's last request offered the tool. In code mode the system prompt lists the tools. */
export function lastOffered(agent: Agent, toolName: string): boolean {
  const { tools = [], system } = agent.session.requestHeader() ?? {}
  const isListed = (): boolean => (system ?? loggedPrompt(agent)).includes(`${toolName}:`)
  return tools.some(({ name }) => name === toolName || (name === 'run_code' && isListed()))
}

/** DSH 0.2 logs the system prompt as a message. An empty one holds no prompt. */
const loggedPrompt = ({ session }: Agent): string =>
  eventsOf(session)
    .map(event => textOf(newerEvent(event, 'system/message')?.message.content ?? []))
    .findLast(text => text !== '') ?? ''
