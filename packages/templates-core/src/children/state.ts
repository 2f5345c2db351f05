// A child's states, and what can be done to it in each. Everything else reads them from here.
import type { GroupProgress, Outcome, State, Status } from '../api.ts'
import type { Turn, TurnSoFar } from './turn.ts'

/** What a child has done so far. A session's comes from its log, and a group's from its record. */
export interface Summary {
  readonly endedTurns: number
  readonly tokens: number
  readonly model?: string
  /** Of the last turn. Undefined while one runs. */
  readonly outcome: Outcome | undefined
  /** Approvals and questions that wait for the user. */
  readonly prompts?: ReadonlySet<string>
  /** The turn that is under way. */
  readonly turn?: TurnSoFar
}

/** A child is `starting` while the message that will start its turn is being sent, and `checking` during a check. */
export type Flag = 'asking' | 'checking' | 'reporting' | 'starting'

/** What is known about a child beyond its record. None of it needs to outlive the plugin. */
export interface LiveState {
  summary?: Summary
  /** Settles when its spawn has. */
  spawning?: Promise<void>
  deleting?: boolean
  /** Its session is in DSH's archive. */
  archived?: boolean
  unreadable?: boolean
  /** It was sent a message since the start, so it may be opened even if its ancestors are closed. */
  messaged?: boolean
  /** It was written to since the last stop above it. This is not stored, so a restart stops it again. */
  resumed?: boolean
  progress?: GroupProgress
  /** The foreground call that started it. */
  callId?: string
  /** A flag is listed once for each time that it was raised and not lowered. */
  flags: readonly Flag[]
}

/** What is true of a child at one moment. */
export interface Conditions {
  unreadable: boolean
  /** An approval or a question of its turn waits for the user. */
  awaitsUser: boolean
  /** It is in a turn, or is being given the message that starts one. */
  running: boolean
  queued: boolean
}

export function stateOf({ unreadable, awaitsUser, running, queued }: Conditions): State {
  if (unreadable) return 'ended'
  if (awaitsUser) return 'needs-user'
  if (queued) return 'queued'
  return running ? 'working' : 'idle'
}

export const statusOf = (state: State): Status => (state === 'queued' ? 'working' : state)

/** Whether more will come of the child without anybody sending it a message. */
export const isBusy = (state: State): boolean => state !== 'idle' && state !== 'ended'

/** Whether it counts towards `maxActiveSubagents`. */
export const isActive = (state: State): boolean => state === 'working' || state === 'needs-user'

/** What a message from its parent does: start a turn, join the one that is under way, or fail. */
export const ON_MESSAGE: Record<State, 'start' | 'join' | 'refuse'> = {
  idle: 'start',
  queued: 'join',
  working: 'join',
  'needs-user': 'join',
  ended: 'refuse',
}

/** Undefined for a turn that ended before its first step. The channel delivers that turn's message again. */
export function outcomeOf({ ending, began, answers, partial, given }: Turn): Outcome | undefined {
  if (given) return given.outcome
  const finished = answers.length > 0 ? 'answered' : 'no-text'
  switch (ending.kind) {
    case 'stopped':
      return 'stopped'
    case 'completed':
      return began ? finished : undefined
    case 'max-tokens':
      return 'cut-off'
    case 'limit':
      if (ending.limit === 'commandStopped') return 'stopped'
      if (ending.limit !== 'stoppedAbove') return 'cut-off'
      // An answer that was complete when the stop came is kept.
      return answers.length > 0 && partial === '' ? 'answered' : 'stopped'
    case 'blocked':
      return 'refused'
    case 'error':
      return ending.code === 'EMPTY_RESPONSE' ? finished : 'failed'
    case 'died':
      return began ? 'died' : undefined
  }
}
