import type { Agent } from '@dsh-subagent-suite/host/agents'
import { finishesWithin } from '../plugin/waiting.ts'

/** Waits for the agent to go idle, and says whether it did in time. A tool may ignore its cancellation. */
export const idleWithin = (agent: Agent, ms: number): Promise<boolean> =>
  finishesWithin(
    agent.whenIdle().catch(() => {}),
    ms,
  )
