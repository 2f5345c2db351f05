// Lowers the rights of an agent that may be at work.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '../dsh.ts'
import { grant, type Rights, rightsOf, type Sandbox } from '../log/rights.ts'
import { inBackground } from '../plugin/warnings.ts'

interface Terminals {
  hasOwnerActivity(owner: Agent): boolean
  list(owner: Agent): { sessionId: string }[]
  kill(owner: Agent, sessionId: string, reason: string): Promise<unknown>
}

/** A preset mounts this service in a scope of its own, where `ctx.get` does not find it. */
export const terminalsOf = (ctx: Context, agent: Agent): Terminals | undefined =>
  (ctx.get('agentPresets')?.serviceFor(agent, 'terminals' as never) ?? ctx.get('terminals')) as Terminals | undefined

/** DSH lists a terminal only once it has started, and no event tells of that. */
const STARTING_POLL_MS = 20

async function closeTerminals(terminals: Terminals, owner: Agent, reason: string): Promise<void> {
  while (terminals.hasOwnerActivity(owner)) {
    const started = terminals.list(owner)
    if (started.length === 0) await sleep(STARTING_POLL_MS)
    await Promise.all(started.map(({ sessionId }) => terminals.kill(owner, sessionId, reason)))
  }
}

/** Closes the agent's terminals, with what runs in them. A shell that the user has opened is not among them. */
export function endTerminals(ctx: Context, agent: Agent, reason: string): void {
  const terminals = terminalsOf(ctx, agent)
  if (terminals) inBackground(`close the terminals of session ${agent.id}`, closeTerminals(terminals, agent, reason))
}

/**
 * Gives an agent what `lower` makes of its rights. An open terminal keeps the sandbox that it started in, and DSH
 * throws on a change of sandbox while there is one. So terminals are closed first, and no tool runs until they are.
 */
export function lowerRights(ctx: Context, agent: Agent, lower: (rights: Rights) => Rights): void {
  const rights = rightsOf(ctx, agent.session)
  const lowered = lower(rights)
  if (lowered.sandbox === rights.sandbox && lowered.approval === rights.approval) return
  const terminals = lowered.sandbox === rights.sandbox ? undefined : terminalsOf(ctx, agent)
  if (!terminals?.hasOwnerActivity(agent)) return grant(agent.session, lowered)

  const allowTools = agent.ctx.tools.guard(() => 'Your terminals are being closed, because your rights were lowered.')
  const lowering = closeTerminals(terminals, agent, 'its rights were lowered').then(() => {
    lowerRights(ctx, agent, lower)
    allowTools()
  })
  inBackground(`lower the rights of session ${agent.id}, whose tools stay off`, lowering)
}

export const setSandbox = (ctx: Context, agent: Agent, sandbox: Sandbox): void =>
  lowerRights(ctx, agent, rights => ({ ...rights, sandbox }))
