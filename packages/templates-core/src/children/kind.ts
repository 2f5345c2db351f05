// There are two kinds of child: a session, and a group. Code that serves both asks `Kinds`, and does not test which.
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { MessageOptions } from '../api.ts'
import { isGroup } from './lineage.ts'
import type { Turn, TurnSink } from './turn.ts'

export type FollowUpMessage = MessageOptions & { text: string; key?: string }

export interface ChildKind {
  /** Whether its descendants are always deleted with it. */
  readonly ownsDescendants: boolean
  /** Reads a closed child, and gives the turns that it has yet to report. Undefined if nothing of it is left. */
  read(record: ChildRecord): Promise<Turn[] | undefined>
  /** Undefined if no turn has ended. */
  lastTurnOf(record: ChildRecord): Promise<Turn | undefined>
  followUp(record: ChildRecord, message: FollowUpMessage): Promise<void>
  /** Adds to the task of a child that has not started. A second call changes nothing. */
  extendTask(record: ChildRecord, text: string): Promise<void>
  /** False if its work has not ended in time. */
  stop(record: ChildRecord): Promise<boolean>
  /** The first step of a delete. */
  archive(record: ChildRecord): Promise<unknown>
}

export interface Kinds {
  of(record: ChildRecord): ChildKind
  /** Reads a closed child, and reports its turns. False if nothing of it is left. */
  catchUp(record: ChildRecord): Promise<boolean>
}

export const kindsOf = (sessions: ChildKind, groups: ChildKind, sink: TurnSink): Kinds => ({
  of: record => (isGroup(record) ? groups : sessions),
  async catchUp(record) {
    const turns = await this.of(record).read(record)
    if (turns) sink.takeAll(record, turns)
    return turns !== undefined
  },
})
