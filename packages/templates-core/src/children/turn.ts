import type { Ending } from '@dsh-subagent-suite/host/log'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { GroupResult, TurnRecord } from '../api.ts'
import type { Environment } from '../environment.ts'

/** One turn of a child, once it has ended. */
export interface Turn {
  /** Its place among the child's own ended turns, from 1. */
  number: number
  ending: Ending
  /** Whether it got as far as a step. One that died must also have read its message. */
  began: boolean
  /** Replies with no tool call, or with only bookkeeping calls. Late mail extends a turn, so there can be several. */
  answers: string[]
  /** The last text after the answers: a remark beside a tool call, or a reply that broke off. */
  partial: string
  calls: { tool: string; args: string }[]
  /** How many of the calls it made before it read its latest message. */
  earlierCalls: number
  /** The tool of its last call, unless that call failed or a message has come since. */
  lastTool: string | undefined
  /** How many turns in a row, up to this one, died with DSH. */
  deaths: number
  /** A group has no log. Its runner gives its result. */
  given?: GroupResult
  /** Each failed route, and the one that replaced it. */
  switches: [from: string, to: string][]
}

export type TurnSoFar = Pick<Turn, 'calls' | 'earlierCalls' | 'answers' | 'lastTool'>

export const blankTurn = (): Omit<Turn, 'number' | 'ending' | 'deaths'> => ({
  began: false,
  answers: [],
  calls: [],
  earlierCalls: 0,
  lastTool: undefined,
  partial: '',
  switches: [],
})

/** A copy of the turn, as listeners get it. */
export const recordOfTurn = (
  { replyTools }: Environment,
  { calls, earlierCalls, answers, lastTool }: TurnSoFar,
): TurnRecord => ({
  calls: [...calls],
  earlierCalls,
  answers: [...answers],
  awaitsAnswer: lastTool !== undefined && replyTools.get(lastTool)?.asks === true,
})

/** Where ended turns go. The reporter is one. */
export interface TurnSink {
  /** Takes each turn once, however often it is given. */
  take(record: ChildRecord, turn: Turn): void
  /** Takes the turns of a child that has just been read, and brings its record in line with what was read. */
  takeAll(record: ChildRecord, turns: readonly Turn[]): void
  /** Resolves once every turn taken so far has reached the channel. */
  drain(record: ChildRecord): Promise<void>
  /** Like `drain`, for a child that is about to lose its record. */
  release(record: ChildRecord): Promise<void>
}
