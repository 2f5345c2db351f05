import { senderOf, textOf, type UserMessage } from '@dsh-subagent-suite/host/log'
import type { Message, Opener, Outgoing, SubagentDelivery } from './api.ts'
import { ClosedSessions } from './closed-sessions.ts'
import type { InboxTracker } from './inbox-tracker.ts'
import type { MessageStore } from './message-store.ts'
import { idOf, type StoredMessage } from './stored-message.ts'
import { isDeliverable, type Entry } from './mailboxes.ts'
import { decide, planHandover, RETRY_MS, type Waiting } from './policy.ts'
import type { Recipient, ChannelHost } from './ports.ts'
import { Outbox } from './outbox.ts'
import { checkOutgoing } from './refusals.ts'
import { deathNotice, isNoticeOf, unopenedNotice } from './wording.ts'

/** Reads a recipient's state, asks the policy what to do, and does it. That is a review, and it is safe to repeat. */
export class Channel {
  readonly #host: ChannelHost
  readonly #outbox: Outbox
  readonly #closed: ClosedSessions

  /** The methods that other plugins may call. */
  readonly service: SubagentDelivery = {
    apiVersion: 2,
    send: outgoing => this.send(outgoing),
    inspect: filter => this.inspect(filter),
    retry: id => this.retry(id),
    withdraw: id => this.withdraw(id),
    addOpener: opener => this.addOpener(opener),
    addHold: isHeld => this.addHold(isHeld),
    // Not at once, because the caller may be inside that session's `session/event`.
    review: to => queueMicrotask(() => this.#inBackground(to, async () => this.review(to))),
  }

  static async open(host: ChannelHost, store: MessageStore): Promise<Channel> {
    return new Channel(host, new Outbox(host, store, await store.load()))
  }

  private constructor(host: ChannelHost, outbox: Outbox) {
    this.#host = host
    this.#outbox = outbox
    this.#closed = new ClosedSessions(host, outbox, {
      triage: (to, tracker) => this.#triage(to, tracker),
      abandon: (entry, cause) =>
        this.#startChange(entry, () =>
          this.#markDead(entry, entry.message.forgiven ?? 0, unopenedNotice(entry.message, cause)),
        ),
    })
  }

  async send(outgoing: Outgoing): Promise<Message> {
    checkOutgoing(outgoing)
    const { to, from, text, outcome, outcomeKind, limit, notes, bodyStart, purpose = 'message', wake = true } = outgoing
    const replayable = outgoing.replayable || undefined
    const sender = { sessionId: from.sessionId, ...(from.name !== undefined && { name: from.name }) }
    const ending = { outcome, outcomeKind, limit, notes, bodyStart }
    const draft = {
      id: idOf(outgoing),
      to,
      from: sender,
      purpose,
      text,
      images: outgoing.images,
      ...ending,
      wake,
      replayable,
      sentAt: Date.now(),
    }
    const message = await this.#outbox.accept(draft, () => this.#closed.requireSession(to))
    // The message is accepted, so a later error must not fail the send.
    this.#inBackground(to, async () => this.review(to))
    return message
  }

  inspect({ to, from }: { to?: string; from?: string } = {}): Message[] {
    return this.#outbox.mailboxes
      .of(to)
      .filter(({ phase, message }) => phase !== 'storing' && (from === undefined || message.from.sessionId === from))
      .map(({ message }) => this.#outbox.describe(message))
  }

  async retry(id: string): Promise<boolean> {
    const entry = this.#outbox.mailboxes.get(id)
    if (entry?.phase !== 'ready' || !entry.message.dead) return false
    await this.#whileChanging(entry, async () => {
      await this.#withdrawNotices(entry.message)
      await this.#outbox.markPending(entry)
    })
    this.review(entry.message.to)
    return true
  }

  async withdraw(id: string): Promise<boolean> {
    const entry = this.#outbox.mailboxes.get(id)
    if (entry?.phase !== 'ready') return false
    const { to } = entry.message
    return this.#whileChanging(entry, async () => {
      // Always awaited: the caller may be in a `session/event` listener, where the inbox must not be changed.
      // The session may close meanwhile, and its tracker is then the only one that knows.
      const stored = await (this.#host.recipient(to)?.tracker ?? this.#host.readTracker(to).catch(() => null))
      const recipient = this.#host.recipient(to)
      const place = (recipient?.tracker ?? stored)?.statusOf(id).place
      if (place === 'claimed') return false
      if (place === 'inbox') recipient?.takeBack(id)
      if (entry.message.dead) await this.#withdrawNotices(entry.message)
      await this.#outbox.finish(entry, place === 'log' ? 'delivered' : 'withdrawn')
      const isUnknowable = !recipient && stored === null && !entry.message.dead
      return place !== 'log' && !isUnknowable
    })
  }

  addOpener(opener: Opener): () => void {
    const remove = this.#closed.addOpener(opener)
    this.reviewClosed()
    return remove
  }

  addHold(isHeld: (sessionId: string) => boolean): () => void {
    this.#outbox.holds.add(isHeld)
    return () => void this.#outbox.holds.delete(isHeld)
  }

  close(): Promise<void> {
    return this.#outbox.close()
  }

  /** Brings one session's inbox in line with its messages. Never call it from inside that session's `session/event`. */
  review(to: string): void {
    if (this.#outbox.closed) return
    const recipient = this.#host.recipient(to)
    if (!recipient) return this.#inBackground(to, () => this.#closed.openForMail(to))
    for (const notice of recipient.tracker.takeLostNative()) this.#adoptNative(to, notice)
    // Remove messages that are no longer pending. The sender of a replayable one will send it again.
    for (const id of recipient.tracker.waiting()) {
      const entry = this.#outbox.mailboxes.get(id)
      if (!entry || !isDeliverable(entry)) recipient.takeBack(id)
    }
    const queue = this.#triage(to, recipient.tracker, recipient)
    // Each tool call brings a review, and reading `activity` copies the session's log.
    if (queue.length === 0) return
    const { moves, wake } = planHandover(queue, recipient.activity)
    for (const { message, inInbox } of moves) if (inInbox) recipient.takeBack(message.id)
    for (const move of moves) recipient.handOver(move.message, wake && move === moves.at(-1))
  }

  /** Asks the openers again. Their answers depend on which sessions are open. */
  reviewClosed(): void {
    for (const to of this.#outbox.mailboxes.recipients()) if (!this.#host.recipient(to)) this.review(to)
  }

  /** Runs once at start. Deletes messages that closed sessions have read, and those to erased sessions. */
  async sweep(): Promise<void> {
    for (const to of this.#outbox.mailboxes.recipients()) {
      // If the log cannot be read now, its messages are kept.
      const orphans = await this.#closed.sweep(to).catch(() => [])
      for (const entry of orphans.filter(({ phase }) => phase === 'ready')) {
        this.#startChange(entry, () => this.#outbox.finish(entry, 'withdrawn'))
      }
    }
  }

  /** Ends the messages that were read, withdrawn or tried too often. Returns those that must still be delivered. */
  #triage(to: string, tracker: InboxTracker, recipient?: Recipient): Waiting[] {
    const queue: Waiting[] = []
    for (const entry of this.#outbox.mailboxes.of(to).filter(isDeliverable)) {
      const { message } = entry
      entry.held = false
      const status = tracker.statusOf(message.id)
      const verdict = decide(message, status)
      const inInbox = status.place === 'inbox'
      if (verdict === 'wait') continue
      if (verdict === 'deliver' || verdict === 'hold') {
        queue.push({ message, inInbox, wakes: verdict === 'deliver' && !this.#outbox.isHeld(to) })
        continue
      }
      if (inInbox) recipient?.takeBack(message.id)
      if (verdict === 'give-up') this.#startChange(entry, () => this.#giveUp(entry, status.failures, recipient))
      else this.#startChange(entry, () => this.#outbox.finish(entry, verdict === 'settle' ? 'delivered' : 'withdrawn'))
    }
    return queue
  }

  async #giveUp(entry: Entry, failures: number, recipient?: Recipient): Promise<void> {
    // Failures are counted from the log, so it is flushed before that count is stored or reported.
    await recipient?.flush()
    await this.#markDead(entry, failures, deathNotice(entry.message, failures))
  }

  /** The sender is told first. After a crash in between, the notice is sent again under the same key. */
  async #markDead(entry: Entry, failures: number, notice: Outgoing): Promise<void> {
    if (entry.message.purpose !== 'notice' && !entry.message.native) {
      await this.send(notice).catch((error: { code?: string }) => {
        if (error.code === 'NOT_STORED') throw error
      })
    }
    await this.#outbox.markDead(entry, failures)
  }

  /** An unread notice would tell the sender of a dead letter that is no longer one. */
  async #withdrawNotices({ id, from }: StoredMessage): Promise<void> {
    const notices = this.#outbox.mailboxes.of(from.sessionId).filter(({ message }) => isNoticeOf(message, id))
    for (const { message } of notices) await this.withdraw(message.id)
  }

  /** Takes charge of a notice from one of DSH's own subagents that DSH dropped. */
  #adoptNative(to: string, notice: UserMessage): void {
    const { mailboxes } = this.#outbox
    if (mailboxes.get(notice.id)) return
    const from = { sessionId: senderOf(notice) ?? to }
    const text = notice.content.map(block => textOf([block])).join('\n')
    const order = mailboxes.nextOrder()
    const message: StoredMessage = {
      id: notice.id,
      to,
      from,
      purpose: 'result',
      text,
      wake: true,
      sentAt: Date.now(),
      order,
    }
    mailboxes.add({ ...message, native: true }, 'ready')
  }

  #startChange(entry: Entry, job: () => Promise<void>): void {
    this.#inBackground(entry.message.to, () => this.#whileChanging(entry, job))
  }

  /** Reviews skip a message while it is being changed. If the change fails, another review follows. */
  async #whileChanging<T>(entry: Entry, job: () => Promise<T>): Promise<T> {
    entry.phase = 'changing'
    try {
      return await job()
    } finally {
      if (entry.phase === 'changing' && this.#outbox.mailboxes.get(entry.message.id) === entry) {
        entry.phase = 'ready'
        this.#host.later(() => this.review(entry.message.to), RETRY_MS)
      }
    }
  }

  #inBackground(to: string, job: () => Promise<void>): void {
    job().catch((error: unknown) => {
      if (!this.#outbox.closed) this.#host.warn(`could not update the mail of session ${to}; trying again`, error)
    })
  }
}
