import type { Context } from '@deepseek-ai/cordis'
import type { AgentCancelCause } from '@deepseek-ai/dsh-session'
import type { Agent, SessionEvent, TurnEndReason } from '../dsh.ts'
import { eventsOf } from '../sessions/log.ts'
import { eachAgent } from './lifetime.ts'

/** The suite's own reasons to cut a turn short. They travel in the log as the cause of the abort. */
export type Limit = 'maxSteps' | 'maxTreeTokens'

const LIMIT_PREFIX = 'subagent-limit:'

export type Ending =
  | { kind: 'completed' | 'max-tokens' | 'blocked' }
  | { kind: 'error'; message: string; code: string }
  | { kind: 'limit'; limit: Limit }
  /** Somebody chose to end it. */
  | { kind: 'stopped' }
  /** The host crashed or shut down. */
  | { kind: 'died' }

export function endingOf(reason: TurnEndReason): Ending {
  switch (reason.kind) {
    case 'completed':
    case 'max-tokens':
    case 'blocked':
      return { kind: reason.kind }
    case 'error':
      return { kind: 'error', message: reason.error.message, code: reason.error.code }
    case 'interrupted':
      return { kind: 'died' }
    case 'aborted': {
      const cause = reason.reason
      if (cause.kind === 'disposed') return { kind: 'died' }
      if (cause.kind !== 'hook' || !cause.reason.startsWith(LIMIT_PREFIX)) return { kind: 'stopped' }
      return { kind: 'limit', limit: cause.reason.slice(LIMIT_PREFIX.length) as Limit }
    }
    default:
      return { kind: 'stopped' }
  }
}

/** Ends the agent's turn and leaves its inbox alone. */
export function stopTurn(agent: Agent, limit?: Limit): void {
  const cause: AgentCancelCause = limit ? { kind: 'hook', reason: LIMIT_PREFIX + limit } : { kind: 'parent' }
  // Frozen, because `fetch` would add a `stack` to it that the log then refuses.
  agent.cancel(Object.freeze(cause), { keepInbox: true })
}

function abortCause(agent: Agent): AgentCancelCause | undefined {
  const { phase } = agent as { phase?: { abort?: AbortController } }
  return phase?.abort?.signal.reason as AgentCancelCause | undefined
}

/** Whether the agent's turn was cancelled and has not ended yet. */
export const isStopping = (agent: Agent): boolean => abortCause(agent) !== undefined

/** The same, if somebody chose to end it. Its log says so only once it has ended. */
export function isBeingStopped(agent: Agent): boolean {
  const reason = abortCause(agent)
  return reason !== undefined && endingOf({ kind: 'aborted', reason }).kind === 'stopped'
}

/** Waits for the agent to go idle, and says whether it did in time. A tool may ignore its cancellation. */
export async function idleWithin(agent: Agent, ms: number): Promise<boolean> {
  const { promise, resolve } = Promise.withResolvers<boolean>()
  const timer = setTimeout(resolve, ms, false)
  agent.whenIdle().then(
    () => resolve(true),
    () => resolve(true),
  )
  return promise.finally(() => clearTimeout(timer))
}

const isBoundary = (event: SessionEvent): boolean => event.type === 'turn/start' || event.type === 'turn/end'

function closeOpenTurn(agent: Agent, cause: AgentCancelCause): void {
  const last = eventsOf(agent.session).findLast(isBoundary)
  if (last?.type !== 'turn/start') return
  const reason: AgentCancelCause = cause.kind === 'hook' ? { kind: 'hook', reason: cause.reason } : { kind: cause.kind }
  agent.session.append('turn/end', { turn: last.data.turn, reason: { kind: 'aborted', reason } })
}

/**
 * Logs the `turn/end` that DSH fails to log for a turn cancelled before the model's first byte.
 * Without it, a stop would read as a crash after the next restart.
 */
export function logEveryTurnEnd(ctx: Context): void {
  ctx.on('agent/error', ({ agent, error }) => {
    const cause = abortCause(agent)
    if (cause && String(error).includes('turn/end')) closeOpenTurn(agent, cause)
  })
  // A loaded log is always balanced, so an idle agent with an open turn was stopped while we were unloaded.
  eachAgent(ctx, agent => {
    if (agent.status === 'idle') closeOpenTurn(agent, { kind: 'user' })
  })
}
