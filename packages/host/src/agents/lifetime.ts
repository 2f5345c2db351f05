import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { Agent, Disposer } from '../dsh.ts'
import { newerService } from '../newer.ts'
import { PATCHES } from '../patches/index.ts'
import { rootOf, servicesOf } from '../plugin/context.ts'
import { sharedSlot, type Slot } from '../plugin/shared.ts'
import { warn } from '../plugin/warnings.ts'

/** Set on an agent that is being closed for idleness. The promise settles once its session can be opened again. */
export const CLOSING: Slot<Promise<void>> = sharedSlot('closing')

export const listedAgent = (ctx: Context, id: string): Agent | undefined =>
  servicesOf(ctx)
    .get('agents')
    ?.get(id as SessionId)

export function liveAgent(ctx: Context, id: string): Agent | undefined {
  const agent = listedAgent(ctx, id)
  return CLOSING.get(agent) ? undefined : agent
}

const ARRIVALS = sharedSlot<Set<(agent: Agent) => void>>('arrivals')

/**
 * DSH 0.2 awaits the listeners of `agent/created` one by one. One plugin could then wake an agent before the next
 * had set its limits, so the first of ours to be called calls them all.
 */
function onCreated(ctx: Context, listener: (agent: Agent) => void): void {
  const all = ARRIVALS.ensure(rootOf(ctx).fiber, () => new Set())
  const seen = new WeakSet<Agent>()
  const once = (agent: Agent): void => {
    if (seen.has(agent)) return
    seen.add(agent)
    listener(agent)
  }
  ctx.effect(() => {
    all.add(once)
    return () => void all.delete(once)
  })
  ctx.on('agent/created', ({ agent }) => void (seen.has(agent) || all.forEach(each => each(agent))))
  ctx.get('agents')?.list().forEach(once)
}

/**
 * Calls `attach` for every agent, present or future, before its first request. What it returns
 * runs when the agent closes or the plugin unloads, whichever comes first.
 */
export function eachAgent(ctx: Context, attach: (agent: Agent) => Disposer | void): void {
  const attached = new Map<Agent, Disposer>()
  const enter = (agent: Agent): void => {
    try {
      const detach = attach(agent)
      if (detach) attached.set(agent, detach)
    } catch (error) {
      // An error here would stop the session from opening.
      warn(`could not set up session ${agent.id}`, error)
    }
  }
  const leave = (agent: Agent): void => {
    const detach = attached.get(agent)
    attached.delete(agent)
    detach?.()
  }
  ctx.on('agent/disposed', ({ agent }) => leave(agent))
  ctx.effect(() => () => attached.forEach((_, agent) => leave(agent)))
  onCreated(ctx, enter)
}

/** Like `eachAgent`, for a set-up that can go stale. What it returns renews one session's, or every session's. */
export function eachAgentRenewable(
  ctx: Context,
  attach: (agent: Agent) => { renew: () => void; detach: Disposer },
): (sessionId?: string) => void {
  const renewals = new Map<string, () => void>()
  eachAgent(ctx, agent => {
    const { renew, detach } = attach(agent)
    renewals.set(agent.id, renew)
    return () => {
      renewals.delete(agent.id)
      detach()
    }
  })
  return id => (id === undefined ? renewals.forEach(renew => renew()) : renewals.get(id)?.())
}

interface AgentLookup {
  resolve(id: string): Promise<Agent | undefined> | Agent | undefined
}

/** Resumes a session through the web host's own resolver. A bare `agents.resume` would lose its preset. */
export async function openAgent(ctx: Context, id: string): Promise<Agent> {
  const agent = liveAgent(ctx, id) ?? (await resume(ctx, id))
  if (!agent) throw new Error(`this profile cannot open session ${id}`)
  return agent
}

const lookupOf = (ctx: Context): AgentLookup | undefined =>
  (ctx.get('typert') as { lookups: { get(kind: 'agent'): AgentLookup | undefined } } | undefined)?.lookups.get('agent')

async function resume(ctx: Context, id: string): Promise<Agent | undefined> {
  await CLOSING.get(listedAgent(ctx, id))
  const found = await newerService(ctx, 'sessionController')?.resolveAgent(id)
  if (!found) return lookupOf(ctx)?.resolve(id)
  if ('error' in found) throw found.error
  return found.agent
}

/** Closes an agent, if it is open, and frees its memory. Rejects if this DSH gives no way to. */
export async function closeAgent(ctx: Context, id: string): Promise<void> {
  const agent = listedAgent(ctx, id)
  if (agent) await (CLOSING.get(agent) ?? PATCHES.agentDisposer.require(agent)?.())
}

/** The nearest session, from this one up, that is not one of DSH's own subagents. */
export function nativeRootOf(ctx: Context, id: string): string {
  const { origin, parentSession } = liveAgent(ctx, id)?.session.header ?? {}
  return origin === 'subagent' && parentSession ? nativeRootOf(ctx, parentSession) : id
}
