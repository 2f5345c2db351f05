import type { Ending } from '@dsh-subagent-suite/host/log'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { GroupResult } from '../api.ts'

/** One turn of a child, once it has ended. */
export interface Turn {
  /** Its place among the child's own ended turns, from 1. */
  number: number
  ending: Ending
  /** Whether it got as far as a step. One that died must also have read its message. */
  began: boolean
  /** Replies that called no tool, or only bookkeeping followed. Mail that arrives late extends a turn, so there can be several. */
  answers: string[]
  /** The last text after those: a remark beside a tool call, or a reply that broke off. */
  partial: string
  calls: { tool: string; args: string }[]
  /** How many of the calls it made before it read its latest message. */
  earlierCalls: number
  /** Its last call asked its parent a question, and no message has come since. */
  awaitsAnswer: boolean
  /** How many turns in a row, up to this one, died with DSH. */
  deaths: number
  /** A group has no log. Its runner gives its result. */
  given?: GroupResult
  /** Each failed route, and the one that replaced it. */
  switches: [from: string, to: string][]
}

/** Where ended turns go. The reporter is one. */
export interface TurnSink {
  /** Takes each turn once, however often it is given. */
  take(record: ChildRecord, turn: Turn): void
  /** Brings the child's record in line with its log. */
  save(childId: string): void
  /** Resolves once every turn taken so far has reached the channel. */
  drain(record: ChildRecord): Promise<void>
  /** Like `drain`, for a child that is about to lose its record. */
  release(record: ChildRecord): Promise<void>
}
