import type { Context } from '@deepseek-ai/cordis'
import { liveAgent } from '@dsh-subagent-suite/host/agents'
import { isOpen, shutDown } from '@dsh-subagent-suite/host/erase'
import { finishesWithin } from '@dsh-subagent-suite/kit/plugin'
import { RemovalError } from './errors.ts'

const PATIENCE_SECONDS = 15

export interface Stop {
  stopped: boolean
  drained: boolean
  detached: boolean
}

export const WAS_CLOSED: Stop = { stopped: false, drained: false, detached: false }

/** Stops and closes those of the sessions that are open, and says what that took for each. */
export async function stopAll(ctx: Context, ids: readonly string[]): Promise<Map<string, Stop>> {
  const stops = new Map<string, Stop>()
  for (const id of ids.filter(candidate => isOpen(ctx, candidate))) {
    const agent = liveAgent(ctx, id)
    stops.set(id, { stopped: agent?.status === 'running', drained: agent !== undefined, detached: true })
  }
  await finishesWithin(shutDown(ctx, [...stops.keys()]), PATIENCE_SECONDS * 1000)
  const stuck = ids.find(id => isOpen(ctx, id))
  if (stuck === undefined) return stops
  const problem = `${stuck} did not stop within ${PATIENCE_SECONDS} seconds, so nothing was removed.`
  throw new RemovalError('teardown-timeout', `${problem} Try again once its tool call has returned.`)
}
