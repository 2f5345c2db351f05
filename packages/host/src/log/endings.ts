// Why a turn ended.
import type { AgentCancelCause } from '@deepseek-ai/dsh-session'
import type { TurnEndReason } from '../dsh.ts'

/** The suite's own reasons to cut a turn short. They travel in the log as the cause of the abort. */
export type Limit = 'maxSteps' | 'maxMinutes' | 'maxRepeats' | `maxTree${string}` | 'maxExchanges' | StopAbove

/** A session above was stopped. With `commandStopped` that ended a command too, so no answer so far is the last. */
type StopAbove = 'stoppedAbove' | 'commandStopped'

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

/** The cause to cancel a turn with, so that `endingOf` reads it back as this limit, or as a stop. */
export const causeOf = (limit?: Limit): AgentCancelCause =>
  limit ? { kind: 'hook', reason: LIMIT_PREFIX + limit } : { kind: 'parent' }
