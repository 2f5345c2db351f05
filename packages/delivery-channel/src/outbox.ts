import { KeyedQueue } from '@dsh-subagent-suite/kit/plugin'
import type { Message, MessageState } from './api.ts'
import { mailboxFull, MAX_PENDING, notStored } from './refusals.ts'
import type { MessageStore } from './message-store.ts'
import { pairOf, type StoredMessage } from './stored-message.ts'
import { Mailboxes, type Entry } from './mailboxes.ts'
import { decide } from './policy.ts'
import type { ChannelHost } from './ports.ts'

/**
 * Changes a message's state: on disk first, then in memory, then by an event.
 * Changes between one sender and one recipient run in order.
 */
export class Outbox {
  readonly mailboxes: Mailboxes = new Mailboxes()
  /** Each says whether a session's mail must not start a turn now. */
  readonly holds: Set<(sessionId: string) => boolean> = new Set()
  readonly #host: ChannelHost
  readonly #store: MessageStore
  readonly #queue = new KeyedQueue()
  #closed = false

  constructor(host: ChannelHost, store: MessageStore, messages: readonly StoredMessage[]) {
    this.#host = host
    this.#store = store
    for (const message of messages) this.mailboxes.add(message, 'ready')
  }

  get closed(): boolean {
    return this.#closed
  }

  isHeld(sessionId: string): boolean {
    return this.holds.values().some(isHeld => isHeld(sessionId))
  }

  close(): Promise<void> {
    this.#closed = true
    return this.#queue.drain()
  }

  describe(message: StoredMessage, state: MessageState = message.dead ? 'dead' : 'pending'): Message {
    const { id, to, from, purpose, text, sentAt } = message
    const status = this.#host.recipient(to)?.tracker.statusOf(id)
    const verdict = status && decide(message, status)
    const unread = state !== 'delivered' && verdict !== 'settle' && verdict !== 'wait'
    const wakes =
      state === 'pending' &&
      !this.isHeld(to) &&
      (verdict ? verdict === 'deliver' : message.wake && !this.mailboxes.get(id)?.held)
    return { id, to, from: { ...from }, purpose, text, sentAt, state, unread, wakes }
  }

  /** Adds a message, unless it is here already. `checkRecipient` may refuse a new one. */
  accept(draft: Omit<StoredMessage, 'order'>, checkRecipient: () => Promise<void>): Promise<Message> {
    return this.#queue.run(pairOf(draft), async () => {
      if (this.#closed) throw notStored('the channel is reloading')
      const known = this.mailboxes.get(draft.id)
      if (known) {
        if (!draft.replayable) await this.#storeForGood(known)
        return this.describe(known.message)
      }
      await checkRecipient()
      const isPending = ({ message }: Entry): boolean => !message.dead
      if (this.mailboxes.of(draft.to).filter(isPending).length >= MAX_PENDING) throw mailboxFull(draft.to)
      const entry = this.mailboxes.add({ ...draft, order: this.mailboxes.nextOrder() }, 'storing')
      try {
        if (!draft.replayable) await this.#storeUpTo(entry.message)
      } catch (error) {
        this.mailboxes.remove(entry)
        throw error
      }
      entry.phase = 'ready'
      return this.#announce(entry.message)
    })
  }

  /** Deletes a message. The recipient's log is flushed first, so that a crash cannot undo its delivery or withdrawal. */
  finish(entry: Entry, state: 'delivered' | 'withdrawn'): Promise<void> {
    // Looked up before queueing. If the recipient closes meanwhile, the flush must fail, not be skipped.
    const recipient = this.#host.recipient(entry.message.to)
    return this.#change(entry, async () => {
      await recipient?.flush()
      await this.#store.remove(entry.message)
      this.mailboxes.remove(entry)
      this.#announce(entry.message, state)
    })
  }

  markDead(entry: Entry, failures: number): Promise<void> {
    return this.#rewrite(entry, { dead: true, forgiven: failures })
  }

  markPending(entry: Entry): Promise<void> {
    return this.#rewrite(entry, { dead: false })
  }

  /** Stores a message that its sender no longer promises to send again. */
  async #storeForGood(entry: Entry): Promise<void> {
    const message = { ...entry.message, replayable: undefined }
    await this.#storeUpTo(message, entry.message.replayable)
    entry.message = message
  }

  #rewrite(entry: Entry, change: Pick<StoredMessage, 'dead' | 'forgiven'>): Promise<void> {
    return this.#change(entry, async () => {
      const message = { ...entry.message, ...change, replayable: undefined, order: this.mailboxes.nextOrder() }
      await this.#storeUpTo(message, true)
      entry.message = message
      entry.phase = 'ready'
      this.#announce(message)
    })
  }

  #change(entry: Entry, job: () => Promise<void>): Promise<void> {
    return this.#queue.run(pairOf(entry.message), () => {
      if (this.#closed) throw notStored('the channel is reloading')
      return job()
    })
  }

  /** Also stores the sender's earlier replayable messages, so that this one cannot overtake them after a restart. */
  async #storeUpTo(last: StoredMessage, changed = false): Promise<void> {
    const isAhead = (message: StoredMessage): boolean =>
      message.from.sessionId === last.from.sessionId && message.order < last.order && message.id !== last.id
    const ahead = this.mailboxes.of(last.to).filter(({ message }) => isAhead(message))
    try {
      for (const { message } of ahead) if (!this.#store.has(message.id)) await this.#store.save(message)
      if (changed || !this.#store.has(last.id)) await this.#store.save(last)
    } catch (error) {
      throw notStored(error)
    }
  }

  #announce(message: StoredMessage, state?: MessageState): Message {
    const described = this.describe(message, state)
    this.#host.announce(described)
    return described
  }
}
