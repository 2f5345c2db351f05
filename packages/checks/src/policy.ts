// What follows from a check. Nothing here touches the host.
import type { Child, Outcome } from '@dsh-subagent-suite/templates-core'
import type { CheckFact, Stage } from './api.ts'
import { type CheckRecord, recordOf, verdictOf } from './record.ts'

/** The first answer, and two repairs. */
export const MAX_ROUNDS = 3

export interface Circumstances {
  rounds: number
  isReadOnly: boolean
  /** It has asked its parent something, and cannot go on without the answer. */
  awaitsAnswer: boolean
  /** The user has written to it in this turn, and decides what it does next. */
  userWrote: boolean
}

/** Whether a failure goes back to the child. */
export const mayRepair = ({ rounds, isReadOnly, awaitsAnswer, userWrote }: Circumstances): boolean =>
  rounds < MAX_ROUNDS && !isReadOnly && !awaitsAnswer && !userWrote

/** The verdict on a turn that has ended after this many tool calls. */
export function factOf(record: CheckRecord, turn: number, calls: number): CheckFact {
  const { command, changedTests = { total: 0, listed: [] } } = record
  const verdict = verdictOf(record, turn)
  if (verdict?.calls !== calls) return { command, status: 'unchecked', rounds: verdict?.rounds ?? 0, changedTests }
  const { turn: _turn, calls: _calls, ...rest } = verdict
  return { command, ...rest, changedTests }
}

/** Any outcome but an answer, or an empty one, already says what went wrong. */
export function outcomeAfter(outcome: Outcome, { status }: CheckFact): Outcome {
  const hasFinished = outcome === 'answered' || outcome === 'no-text'
  return hasFinished && (status === 'failed' || status === 'unchecked') ? 'failed' : outcome
}

/** Undefined for a child that has no check, and for a group, whose members are checked. */
export function stageOf(child: Child): Stage | undefined {
  const record = recordOf(child)
  if (!record || child.group) return undefined
  const { stage = 'due' } = record
  const isUnderWay = stage === 'due' || stage === 'checking' || stage === 'repairing'
  if (child.state === 'queued') return 'due'
  return isUnderWay && !child.busy ? 'unchecked' : stage
}
