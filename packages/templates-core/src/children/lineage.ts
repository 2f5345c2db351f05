// The shape of a tree. A group stands between its parent and its members but has no session, so most callers skip it.
import type { Sender } from '@dsh-subagent-suite/delivery-channel'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Environment } from '../environment.ts'

export type Link = Pick<ChildRecord, 'id' | 'parentSessionId'>

export type GroupRecord = ChildRecord & Required<Pick<ChildRecord, 'group'>>

export const isGroup = (record: ChildRecord | undefined): record is GroupRecord => record?.group !== undefined

export class Lineage {
  readonly #store: Environment['store']

  constructor(store: Environment['store']) {
    this.#store = store
  }

  topOf(id: string): string {
    return this.#store.ancestorsOf(id).at(-1) ?? id
  }

  senderOf(sessionId: string): Sender {
    return { sessionId, name: this.#store.get(sessionId)?.name }
  }

  /** Undefined unless the id is a group's. */
  group(id: string | undefined): GroupRecord | undefined {
    const record = id === undefined ? undefined : this.#store.get(id)
    return isGroup(record) ? record : undefined
  }

  /** Empty unless the id is a group's. */
  membersOf(id: string): ChildRecord[] {
    return this.group(id) ? this.#store.childrenOf(id) : []
  }

  /** The session that delegated to the child. For a member, that is its group's parent. */
  ownerOf({ parentSessionId }: Link): string {
    return this.group(parentSessionId)?.parentSessionId ?? parentSessionId
  }

  /** Whether the child's results are left for its group's runner to read. */
  reportsToGroup(id: string): boolean {
    const record = this.#store.get(id)
    return record !== undefined && !record.detached && this.group(record.parentSessionId) !== undefined
  }

  /** The nearest member of a group at or above this session, and that group. */
  membershipOf(id: string): { memberId: string; group: GroupRecord } | undefined {
    let memberId = id
    for (const above of this.#store.ancestorsOf(id)) {
      const group = this.group(above)
      if (group) return { memberId, group }
      memberId = above
    }
    return undefined
  }

  /** The descendants that are sessions. */
  sessionsBelow(id: string): ChildRecord[] {
    return this.#store.descendantsOf(id).filter(record => !isGroup(record))
  }

  /** How many sessions are above this one. A group has the depth of its parent. */
  depthOf(id: string): number {
    return [id, ...this.#store.ancestorsOf(id)].filter(each => !this.group(each)).length - 1
  }
}
