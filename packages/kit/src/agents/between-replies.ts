import type { Context } from '@deepseek-ai/cordis'
import { liveAgent } from '@dsh-subagent-suite/host/agents'
import { stepOf } from '@dsh-subagent-suite/host/log'
import { inBackground } from '@dsh-subagent-suite/host/plugin'
import { until } from '../plugin/waiting.ts'

/**
 * Sends a message that is not worth a request of its own. One that arrives while the model writes its last reply makes
 * the turn go on, even with `wake: false`. So `send` is put off until the session is idle or is running a tool call,
 * or until the signal aborts. The promise does not wait for a `send` that was put off.
 */
export async function sendBetweenReplies(
  ctx: Context,
  { sessionId, signal }: { sessionId: string; signal: AbortSignal },
  send: () => Promise<unknown>,
): Promise<void> {
  function isBetweenReplies(): true | undefined {
    const agent = liveAgent(ctx, sessionId)
    return agent?.status !== 'running' || stepOf(agent.session)?.calls.some(({ ended }) => !ended) || undefined
  }
  if (isBetweenReplies()) return void (await send())
  const waiting = until(ctx, ['agent/status', 'agent/disposed', 'session/event'], isBetweenReplies, signal)
  inBackground(`send a message to session ${sessionId}`, waiting.then(send))
}
