// Sessions for the checks. Their model is the rig's stage, which gives the replies that a message lists.
import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Line } from '../rig/index.ts'
import * as host from './host.ts'

export const ROUTE: host.Route = { provider: 'deepseek-official', model: 'deepseek-v4-pro' }

/** A session as the user would open it. */
export async function newTopSession(ctx: Context): Promise<host.Agent> {
  const presets = ctx.get('agentPresets')
  const agentPreset = (await presets?.resolve())?.id
  const { agent } = await ctx.agents.create({
    sessionId: `session-${randomUUID()}` as host.Agent['id'],
    meta: { cwd: process.cwd(), agentPreset },
    agentOptions: ROUTE as host.Agent['options'],
    setup: async scope => void (await presets?.mount(scope, agentPreset)),
  })
  return agent
}

export async function newChild(
  ctx: Context,
  parent: host.Agent,
  { seed, route = ROUTE }: { seed?: host.Seed; route?: host.Route } = {},
): Promise<host.Agent> {
  const child = await host.createSession(ctx, {
    id: host.CHILD_ID_PREFIX + randomUUID(),
    title: 'child',
    beside: parent,
    cwd: host.directoryOf(parent),
    preset: host.presetOf(ctx, parent),
    route,
    // No check needs the sandbox, so none needs bubblewrap.
    rights: { sandbox: 'danger-full-access', approval: 'never' },
    seed,
    ready: Promise.resolve(),
  })
  host.startOnRoute(child, route)
  return child
}

/** Starts a turn in which the model gives these replies, and then "ok". */
export function begin(agent: host.Agent, ...lines: Line[]): void {
  const origin = { id: host.MESSAGE_ID_PREFIX + randomUUID(), senderId: 'parent' }
  host.handOver(agent, host.relayMessage(origin, `@play ${JSON.stringify(lines)}`), true)
}

/** Runs a whole turn, and gives its last request as JSON text. */
export async function turn(agent: host.Agent, ...lines: Line[]): Promise<string> {
  let last = ''
  const stop = agent.ctx.on(
    'llm/stream',
    (request, next) => {
      if (request.sessionId === agent.id && !request.purpose) last = JSON.stringify(request)
      return next()
    },
    { global: true },
  )
  begin(agent, ...lines)
  await agent.whenIdle().finally(stop)
  return last
}

export const calling = (name: string, args: object = {}): Line => ({ calls: [{ name, args }] })

export function eventsOfKind<K extends host.LogEvent['kind']>(
  agent: host.Agent,
  kind: K,
): Extract<host.LogEvent, { kind: K }>[] {
  return host
    .logEventsOf(agent.session)
    .filter((event): event is Extract<host.LogEvent, { kind: K }> => event.kind === kind)
}

export const nextEvent = (agent: host.Agent, kind: host.LogEvent['kind']): Promise<void> =>
  new Promise(resolve => void host.onLogEventOf(agent, event => event.kind === kind && resolve()))
