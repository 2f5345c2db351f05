import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '../dsh.ts'
import { causeOf, type Limit } from '../log/endings.ts'
import { closeOpenTurn } from '../log/turns.ts'
import { PATCHES } from '../patches/index.ts'

/** Ends the agent's turn and leaves its inbox alone. */
export function stopTurn(agent: Agent, limit?: Limit): void {
  // Frozen, because `fetch` would add a `stack` to it that the log then refuses.
  agent.cancel(Object.freeze(causeOf(limit)), { keepInbox: true })
}

/** Whether the agent's turn was cancelled and has not ended yet. Where that cannot be read, any turn may have been. */
export function isStopping(agent: Agent): boolean {
  const turn = PATCHES.cancelCause.use(agent)
  return !turn || turn.cause !== undefined
}

/**
 * Logs, for these sessions, the `turn/end` that DSH 0.1 fails to log for a turn cancelled before the model's first
 * byte. Without it, a stop would read as a crash after the next restart.
 */
export function logTurnEnds(ctx: Context, isChosen: (sessionId: string) => boolean): void {
  ctx.on('agent/error', ({ agent, error }) => {
    if (!isChosen(agent.id) || !String(error).includes('turn/end')) return
    const cause = PATCHES.cancelCause.use(agent)?.cause
    if (cause) closeOpenTurn(agent.session, cause)
  })
}

/** A loaded log is always balanced, so an idle agent with an open turn was stopped before `logTurnEnds` chose it. */
export function logMissedTurnEnd(agent: Agent): void {
  if (agent.status === 'idle') closeOpenTurn(agent.session, { kind: 'user' })
}
