// Every change of a child. No other module writes a record or a live state. A change shows at once, and its promise
// resolves when it would survive a crash. Callers decide when a change is due, and in which order.
import type { Disposer } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord, RecordChange, SubagentChildren } from '@dsh-subagent-suite/mapping-store'
import type { GroupProgress, GroupResult, Json, Outcome } from '../api.ts'
import type { GroupRecord, Link } from './lineage.ts'
import type { ChildRegistry, Stop } from './registry.ts'
import type { Flag, LiveState, Summary } from './state.ts'

export class Transitions {
  readonly #store: SubagentChildren
  readonly #live: Map<string, LiveState>
  readonly #registry: ChildRegistry

  constructor(store: SubagentChildren, live: Map<string, LiveState>, registry: ChildRegistry) {
    this.#store = store
    this.#live = live
    this.#registry = registry
  }

  // Spawning and deleting

  /** The child counts as working until `create` has settled, and is not announced until its session is open. */
  async whileSpawning(id: string, create: () => Promise<void>): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>()
    const live: LiveState = { flags: [], spawning: promise }
    this.#live.set(id, live)
    try {
      await create()
    } finally {
      live.spawning = undefined
      resolve()
    }
  }

  add(record: ChildRecord, persona?: string): Promise<void> {
    return this.#store.add(record, persona)
  }

  /** Announces the child. If its spawn failed, this drops its live state. */
  endSpawn(link: Link): void {
    this.#forgetIfGone(link)
  }

  beginDelete(id: string): void {
    this.#liveOf(id).deleting = true
  }

  /** A delete archives the session, and so can the user. After a crash, this mark says which of the two it was. */
  storeDeleting(id: string, deleting: boolean): Promise<void> {
    return this.#store.update(id, { deleting: deleting || undefined })
  }

  setArchived(link: Link, archived: boolean): void {
    this.#liveOf(link.id).archived = archived
    this.#registry.changed(link)
  }

  remove(id: string): Promise<void> {
    return this.#store.remove(id)
  }

  /** Call it after a failed delete too, so that the delete can be tried again. */
  endDelete(link: Link): void {
    this.#liveOf(link.id).deleting = false
    this.#forgetIfGone(link)
  }

  forgetTop(topId: string): Promise<void> {
    return this.#store.forgetTop(topId)
  }

  // The queue, and waiting for a plugin

  enqueue(id: string, queuedAt: number): Promise<void> {
    return this.#store.update(id, { queuedAt })
  }

  dequeue(id: string): Promise<void> {
    return this.#store.update(id, { queuedAt: undefined })
  }

  /** Takes the child out of the queue, and ends its wait for a plugin. */
  startNow(id: string): Promise<void> {
    return this.#store.update(id, { queuedAt: undefined, waiting: undefined })
  }

  /** A skipped child that waits again begins a new round, so that its parent is told of another skip. */
  keepWaiting(id: string, waitsFor: string): Promise<void> {
    const { round = 1, skipped } = this.#store.get(id)?.waiting ?? {}
    return this.#announce(id, { waiting: { for: waitsFor, round: round + Number(skipped !== undefined) } })
  }

  async skip(id: string, reason: string): Promise<void> {
    const waiting = this.#store.get(id)?.waiting
    if (waiting) await this.#announce(id, { waiting: { ...waiting, skipped: reason } })
  }

  /** With `queuedAt`, the child joins the queue in the same write. */
  endWait(id: string, queuedAt?: number): Promise<void> {
    return this.#announce(id, { waiting: undefined, ...(queuedAt && { queuedAt }) })
  }

  // Stops. `stop` and `resume` also take the id of a top session.

  /** Stops the session, and with it all below it. A queued child loses its place. */
  stop(id: string, by: Stop): Promise<void> {
    const below = by === 'itself' ? this.#store.descendantsOf(id) : []
    for (const each of [{ id }, ...below]) this.#liveOf(each.id).resumed = false
    if (!this.#store.get(id)) return this.#store.setTopStopped(id, true)
    return this.#store.update(id, { stopped: by, queuedAt: undefined })
  }

  /** Lifts the session's own stop, and frees it from the stops above it. */
  resume(id: string): Promise<void> {
    if (!this.#store.get(id)) return this.#store.setTopStopped(id, false)
    const saved = this.#store.update(id, { stopped: false })
    if (this.#registry.isStopped(id)) this.#liveOf(id).resumed = true
    return saved
  }

  // Turns and their results

  /** Clears `record.outcome`. Recovery skips any child that has one, so this must be stored before the turn starts. */
  beginTurn(id: string): Promise<void> {
    return this.#store.update(id, { outcome: undefined })
  }

  setSummary(id: string, summary: Summary): void {
    Object.assign(this.#liveOf(id), { summary, unreadable: false })
  }

  setUnreadable(id: string): void {
    this.#liveOf(id).unreadable = true
  }

  /** Stores how far the child's turns have been reported. `outcome` is given only once all of them have. */
  saveReported(
    id: string,
    reported: Pick<ChildRecord, 'reportedTurns' | 'tokens' | 'model' | 'outcome'>,
  ): Promise<void> {
    return this.#store.update(id, reported)
  }

  /** A member's turn counts as reported before its runner reads it, so `record.outcome` may need correcting too. */
  correctOutcome(id: string, turn: number, outcome: Outcome): Promise<void> {
    const { outcome: saved, reportedTurns } = this.#store.get(id) ?? {}
    const isSaved = saved !== undefined && reportedTurns === turn
    return this.#store.update(id, { corrected: { turn, outcome }, ...(isSaved && { outcome }) })
  }

  setForegroundCall(link: Link, callId: string): void {
    this.#liveOf(link.id).callId = callId
    this.#registry.changed(link)
  }

  setReturned(id: string, returned: ChildRecord['returned']): Promise<void> {
    return this.#store.update(id, { returned })
  }

  /** Raises a flag until the returned function is called. */
  raise(link: Link, flag: Flag): Disposer {
    const live = this.#liveOf(link.id)
    let isRaised = true
    live.flags = [...live.flags, flag]
    this.#registry.changed(link)
    return () => {
      if (!isRaised || !live.flags.includes(flag)) return
      isRaised = false
      live.flags = live.flags.toSpliced(live.flags.indexOf(flag), 1)
      this.#registry.changed(link)
    }
  }

  /** Lowers a flag, whoever raised it. */
  lower(id: string, flag: Flag): void {
    const live = this.#liveOf(id)
    live.flags = live.flags.filter(each => each !== flag)
  }

  // Messages, rights and plugins' data

  /** Lets the channel open the child even if its ancestors are closed. Returns the undo. */
  allowOpening(id: string): Disposer {
    const live = this.#liveOf(id)
    const before = live.messaged
    live.messaged = true
    return () => void (live.messaged = before)
  }

  setImagesSent(id: string, messageId: string): Promise<void> {
    return this.#store.update(id, { imagesOf: messageId })
  }

  setCeiling(id: string, ceiling: ChildRecord['ceiling']): Promise<void> {
    return this.#store.update(id, { ceiling })
  }

  setBeforePlan(id: string, beforePlan: ChildRecord['beforePlan']): Promise<void> {
    return this.#store.update(id, { beforePlan })
  }

  setData(id: string, key: string, value: Json | undefined): Promise<void> {
    const { [key]: _old, ...others } = this.#store.get(id)?.data ?? {}
    return this.#announce(id, { data: value === undefined ? others : { ...others, [key]: value } })
  }

  // Groups

  setProgress(id: string, progress: GroupProgress): void {
    const live = this.#liveOf(id)
    if (JSON.stringify(live.progress) === JSON.stringify(progress)) return
    live.progress = { ...progress }
    this.#registry.changed(this.#store.get(id))
  }

  finishRun({ id, group }: GroupRecord, result: GroupResult): Promise<void> {
    return this.#store.update(id, { group: { ...group, result }, outcome: undefined })
  }

  beginRun({ id, group }: GroupRecord): Promise<void> {
    return this.#store.update(id, { group: { ...group, run: group.run + 1, result: undefined }, outcome: undefined })
  }

  detach(id: string): Promise<void> {
    return this.#store.update(id, { detached: true })
  }

  /** Writes the change, and tells listeners without waiting for the disk. */
  #announce(id: string, change: RecordChange): Promise<void> {
    const saved = this.#store.update(id, change)
    this.#registry.changed(this.#store.get(id))
    return saved
  }

  /** An id with no record gets a blank state, which is not kept. */
  #liveOf(id: string): LiveState {
    const live = this.#live.get(id) ?? { flags: [] }
    if (this.#store.get(id)) this.#live.set(id, live)
    return live
  }

  #forgetIfGone(link: Link): void {
    if (!this.#store.get(link.id)) this.#live.delete(link.id)
    this.#registry.changed(link)
  }
}
