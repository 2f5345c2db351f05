import type { Agent } from '@dsh-subagent-suite/host/agents'
import { positionOfCall } from '@dsh-subagent-suite/host/log'
import { HarnessError } from '@dsh-subagent-suite/host/plugin'
import type { ToolRunContext } from '@dsh-subagent-suite/host/tools'

/** The agent whose model made the call. */
export function callerOf({ agent }: ToolRunContext): Agent {
  if (!agent) throw new HarnessError('Only an agent can call this tool.', 'NO_CALLER')
  return agent
}

/** An id for one tool call that stays the same across restarts, for use as an idempotency key. */
export const keyOfCall = (call: ToolRunContext): string =>
  `${positionOfCall(callerOf(call), call.rootCallId)}:${call.callId}`
