// Ends turns, and waits until they have ended. `stops.ts` keeps them from starting again.
import type { Message } from '@dsh-subagent-suite/delivery-channel'
import { type Agent, liveAgent, stopTurn } from '@dsh-subagent-suite/host/agents'
import { flushLog } from '@dsh-subagent-suite/host/log'
import { idleWithin } from '@dsh-subagent-suite/kit/agents'
import type { Deps } from './deps.ts'
import type { Stops } from './stops.ts'

/** How long a tool that ignores cancellation may hold up a stop. */
const STOP_PATIENCE_MS = 10_000

export async function withdraw({ channel }: Deps, messages: readonly Message[]): Promise<void> {
  await Promise.all(messages.map(({ id }) => channel.withdraw(id)))
}

/** Stops one child, and takes back its `unwanted` mail. False if its turn has not ended in time. */
export async function halt(
  deps: Deps,
  stops: Stops,
  id: string,
  unwanted: (message: Message) => boolean,
): Promise<boolean> {
  const { ctx, channel, registry } = deps
  const withdrawMail = (): Promise<void> => withdraw(deps, channel.inspect({ to: id }).filter(unwanted))
  const stopNow = (): Agent | undefined => {
    const agent = liveAgent(ctx, id)
    if (agent?.status === 'running') stopTurn(agent)
    return agent
  }
  // A child that is being deleted is archived, which outlasts a crash even if its stop cannot be stored.
  const saved = stops.stop(id).catch((error: unknown) => {
    if (!registry.isDeleting(id)) throw error
  })
  stopNow()
  await Promise.all([saved, registry.liveOf(id).spawning])
  await withdrawMail()
  // It may have been opened meanwhile.
  const agent = stopNow()
  if (!agent) return true
  const stopped = await idleWithin(agent, STOP_PATIENCE_MS)
  await flushLog(ctx, agent.session)
  if (registry.isDeleting(id)) await withdrawMail()
  return stopped
}

/** Stops a session and all below it at once. */
export async function haltAll({ ctx, store }: Deps, stops: Stops, sessionId: string): Promise<boolean> {
  const saved = stops.stop(sessionId, { cutReplies: true })
  const ids = [sessionId, ...store.descendantsOf(sessionId).map(({ id }) => id)]
  const agents = ids.flatMap(id => liveAgent(ctx, id) ?? [])
  if (agents[0]?.id === sessionId) stopTurn(agents[0])
  const [, ...stopped] = await Promise.all([saved, ...agents.map(agent => idleWithin(agent, STOP_PATIENCE_MS))])
  return stopped.every(Boolean)
}
