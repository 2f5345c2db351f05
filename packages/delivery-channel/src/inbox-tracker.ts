import {
  type Ending,
  type InboxChange,
  isNativeNotice,
  isSuiteMessageId,
  type LogEvent,
  type UserMessage,
} from '@dsh-subagent-suite/host/log'

/** What one recipient's log says about one message. */
export interface DeliveryStatus {
  /** `claimed`: a turn took it from the inbox, and has not logged it yet. */
  place: 'absent' | 'inbox' | 'claimed' | 'log'
  /** Turns that claimed it and then failed. */
  failures: number
  /** It was waiting when somebody stopped the recipient. */
  stopped: boolean
  /** The agent cleared it from its inbox, as it does when it closes. */
  dropped: boolean
}

const UNSEEN: DeliveryStatus = Object.freeze({ place: 'absent', failures: 0, stopped: false, dropped: false })
const LOGGED: DeliveryStatus = Object.freeze({ ...UNSEEN, place: 'log' })

const isStop = (ending: Ending): boolean =>
  ending.kind === 'stopped' || (ending.kind === 'limit' && ending.limit.startsWith('maxTree'))

/**
 * Follows a recipient's log. Attempts and stops are read from the log and not stored, so a
 * restart or reload cannot lose count. After the first pass, a look-up costs the same at any length.
 */
export class InboxTracker {
  inTurn = false
  readonly #statuses = new Map<string, DeliveryStatus>()
  readonly #inbox = { 'next-turn': [] as string[], 'next-step': [] as string[] }
  /** Messages that left the inbox in this turn, and are not in the log. */
  readonly #taken = new Set<string>()
  readonly #native = new Map<string, UserMessage>()
  readonly #lostNative = new Set<string>()

  constructor(events: Iterable<LogEvent>) {
    for (const event of events) this.apply(event)
    // An earlier closing no longer holds messages back.
    for (const [id, status] of this.#statuses) if (status.dropped) this.#change(id, { dropped: false })
  }

  statusOf(id: string): DeliveryStatus {
    return this.#statuses.get(id) ?? UNSEEN
  }

  /** Ids of the channel's own messages in the inbox. */
  waiting(): string[] {
    return this.#inboxIds().filter(isSuiteMessageId)
  }

  nativeNotice(id: string): UserMessage | undefined {
    return this.#native.get(id)
  }

  /** The notices of DSH's own subagents that were lost since the last step. Each is returned once. */
  takeLostNative(): UserMessage[] {
    const lost = [...this.#lostNative].flatMap(id => this.#native.get(id) ?? [])
    this.#lostNative.clear()
    return lost
  }

  /** Notes that the channel removed the message itself, so that it does not count as dropped or lost. */
  tookBack(id: string): void {
    this.#change(id, { dropped: false })
    this.#lostNative.delete(id)
  }

  apply(event: LogEvent): void {
    switch (event.kind) {
      case 'turn-start':
        this.inTurn = true
        return this.#taken.clear()
      case 'step-start':
        return this.#lostNative.clear()
      case 'inbox':
        return this.#splice(event)
      case 'input':
        if (this.#follows(event.message.id)) this.#statuses.set(event.message.id, LOGGED)
        this.#native.delete(event.message.id)
        this.#taken.delete(event.message.id)
        return
      case 'turn-end':
        this.inTurn = false
        return this.#endTurn(event.ending)
      default:
    }
  }

  #splice({ queue, start, removedCount, inserted, canceled }: InboxChange): void {
    const removed = this.#inbox[queue].splice(start, removedCount, ...inserted.map(message => message.id))
    for (const id of removed) {
      this.#taken.add(id)
      this.#change(id, canceled ? { place: 'absent', dropped: true } : { place: 'claimed', stopped: false })
    }
    for (const message of inserted) {
      if (isNativeNotice(message)) this.#native.set(message.id, message)
      this.#change(message.id, { place: 'inbox', dropped: false })
    }
  }

  #endTurn(ending: Ending): void {
    if (isStop(ending)) for (const id of [...this.#taken, ...this.#inboxIds()]) this.#change(id, { stopped: true })
    const failed = ending.kind !== 'stopped' && ending.kind !== 'limit' && ending.kind !== 'died'
    for (const id of this.#taken) {
      const { place, failures } = this.statusOf(id)
      if (place !== 'claimed') continue
      this.#change(id, { place: 'absent', failures: failures + Number(failed), dropped: ending.kind === 'died' })
    }
    this.#taken.clear()
  }

  #change(id: string, change: Partial<DeliveryStatus>): void {
    const before = this.statusOf(id)
    if (!this.#follows(id) || before === LOGGED) return
    const status = { ...before, ...change }
    this.#statuses.set(id, status)
    if (status.place !== 'absent') this.#lostNative.delete(id)
    else if (before.place !== 'absent' && this.#native.has(id)) this.#lostNative.add(id)
  }

  #follows(id: string): boolean {
    return isSuiteMessageId(id) || this.#native.has(id)
  }

  #inboxIds(): string[] {
    return [...this.#inbox['next-step'], ...this.#inbox['next-turn']]
  }
}
