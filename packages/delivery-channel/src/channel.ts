import { senderOf, textOf, type UserMessage } from '@dsh-subagent-suite/host'
import type { Message, Opener, Outgoing, SubagentDelivery } from './api.ts'
import { checkOutgoing, unknownRecipient } from './refusals.ts'
import type { Ledger } from './ledger.ts'
import type { LetterStore } from './letter-store.ts'
import { idOf, type Letter } from './letter.ts'
import type { Slot } from './mailboxes.ts'
import { decide, planHandover, type Waiting } from './policy.ts'
import type { Recipient, World } from './ports.ts'
import { PostOffice } from './post-office.ts'
import { deathNotice } from './wording.ts'

const RETRY_MS = 1000

const isLive = ({ phase, letter }: Slot): boolean => phase === 'open' && !letter.dead

/** Observes a recipient, asks the policy, and acts. A review is safe at any time, and any number of times. */
export class Channel implements SubagentDelivery {
  readonly #world: World
  readonly #office: PostOffice
  readonly #openers = new Set<Opener>()
  readonly #opening = new Set<string>()

  /** The public face, without what only the plugin may call. */
  readonly service: SubagentDelivery = {
    send: outgoing => this.send(outgoing),
    inspect: filter => this.inspect(filter),
    retry: id => this.retry(id),
    withdraw: id => this.withdraw(id),
    addOpener: opener => this.addOpener(opener),
  }

  static async open(world: World, store: LetterStore): Promise<Channel> {
    return new Channel(world, new PostOffice(world, store, await store.load()))
  }

  private constructor(world: World, office: PostOffice) {
    this.#world = world
    this.#office = office
  }

  async send(outgoing: Outgoing): Promise<Message> {
    checkOutgoing(outgoing)
    const { to, from, text, outcome, purpose = 'message', wake = true } = outgoing
    const sender = { sessionId: from.sessionId, ...(from.name !== undefined && { name: from.name }) }
    const draft = { id: idOf(outgoing), to, from: sender, purpose, text, outcome, wake, sentAt: Date.now() }
    const message = await this.#office.accept(draft, !outgoing.replayable, () => this.#requireSession(to))
    this.review(to)
    return message
  }

  inspect({ to, from }: { to?: string; from?: string } = {}): Message[] {
    return this.#office.mailboxes
      .of(to)
      .filter(({ phase, letter }) => phase !== 'arriving' && (from === undefined || letter.from.sessionId === from))
      .map(({ letter }) => this.#office.describe(letter))
  }

  async retry(id: string): Promise<boolean> {
    const slot = this.#office.mailboxes.get(id)
    if (slot?.phase !== 'open' || !slot.letter.dead) return false
    await this.#whileLeaving(slot, () => this.#office.revive(slot))
    this.review(slot.letter.to)
    return true
  }

  async withdraw(id: string): Promise<boolean> {
    const slot = this.#office.mailboxes.get(id)
    if (slot?.phase !== 'open') return false
    const { to } = slot.letter
    return this.#whileLeaving(slot, async () => {
      const stored = this.#world.recipient(to) ? undefined : await this.#world.readLedger(to).catch(() => undefined)
      const recipient = this.#world.recipient(to)
      const place = (recipient?.ledger ?? stored)?.trace(id).place
      if (place === 'claimed') return false
      if (place === 'inbox') recipient?.takeBack(id)
      await this.#office.finish(slot, place === 'log' ? 'delivered' : 'withdrawn')
      return place !== 'log'
    })
  }

  addOpener(opener: Opener): () => void {
    this.#openers.add(opener)
    this.reviewClosed()
    return () => void this.#openers.delete(opener)
  }

  close(): Promise<void> {
    return this.#office.close()
  }

  /** Brings one session's inbox in line with its letters. Never call it from inside that session's `session/event`. */
  review(to: string): void {
    if (this.#office.closed) return
    const recipient = this.#world.recipient(to)
    if (!recipient) return this.#attempt(to, () => this.#openForMail(to))
    for (const notice of recipient.ledger.takeLostNative()) this.#adopt(to, notice)
    // What is not ours to deliver any more. If it is replayable, its sender brings it back.
    for (const id of recipient.ledger.waiting()) {
      const slot = this.#office.mailboxes.get(id)
      if (!slot || !isLive(slot)) recipient.takeBack(id)
    }
    const { moves, wake } = planHandover(this.#sort(to, recipient.ledger, recipient), recipient.activity)
    for (const { letter, inInbox } of moves) if (inInbox) recipient.takeBack(letter.id)
    for (const move of moves) recipient.handOver(move.letter, wake && move === moves.at(-1))
  }

  /** Asks the openers again. Their answers depend on which sessions are open. */
  reviewClosed(): void {
    for (const to of this.#office.mailboxes.recipients()) if (!this.#world.recipient(to)) this.review(to)
  }

  /** Starts on the letters whose way is over, and returns those that still have to go in. */
  #sort(to: string, ledger: Ledger, recipient?: Recipient): Waiting[] {
    const queue: Waiting[] = []
    for (const slot of this.#office.mailboxes.of(to).filter(isLive)) {
      const { letter } = slot
      const trace = ledger.trace(letter.id)
      const verdict = decide(letter, trace)
      const inInbox = trace.place === 'inbox'
      if (verdict === 'wait') continue
      if (verdict === 'deliver' || verdict === 'hold') {
        queue.push({ letter, inInbox, wakes: verdict === 'deliver' })
        continue
      }
      if (inInbox) recipient?.takeBack(letter.id)
      const end = (): Promise<void> =>
        verdict === 'give-up'
          ? this.#giveUp(slot, trace.failures)
          : this.#office.finish(slot, verdict === 'settle' ? 'delivered' : 'withdrawn')
      this.#attempt(to, () => this.#whileLeaving(slot, end))
    }
    return queue
  }

  /** The sender is told first. After a crash in between, the same notice is sent again and counts once. */
  async #giveUp(slot: Slot, failures: number): Promise<void> {
    const { letter } = slot
    if (letter.purpose !== 'notice' && !letter.native) {
      await this.send(deathNotice(letter, failures)).catch((error: { code?: string }) => {
        if (error.code === 'NOT_STORED') throw error
      })
    }
    await this.#office.bury(slot, failures)
  }

  #adopt(to: string, notice: UserMessage): void {
    const { mailboxes } = this.#office
    if (mailboxes.get(notice.id)) return
    const from = { sessionId: senderOf(notice) ?? to }
    const text = textOf(notice.content)
    const order = mailboxes.nextOrder()
    const letter: Letter = { id: notice.id, to, from, purpose: 'result', text, wake: true, sentAt: Date.now(), order }
    mailboxes.add({ ...letter, native: true }, 'open')
  }

  /** The log is read first, so that a session is not opened for mail that it has had. */
  async #openForMail(to: string): Promise<void> {
    const hasMail = this.#office.mailboxes.of(to).some(slot => isLive(slot) && slot.letter.wake)
    if (!hasMail || this.#opening.has(to) || !this.#mayOpen(to)) return
    this.#opening.add(to)
    try {
      const ledger = await this.#world.readLedger(to)
      if (!ledger || this.#world.recipient(to) || this.#office.closed) return
      const queue = this.#sort(to, ledger)
      if (queue.some(({ wakes }) => wakes) && this.#mayOpen(to)) await this.#world.open(to)
      else for (const { letter } of queue) letter.wake = false
    } catch (error) {
      this.#world.warn(`could not open session ${to} for its mail`, error)
    } finally {
      this.#opening.delete(to)
    }
  }

  #mayOpen(sessionId: string): boolean | undefined {
    return [...this.#openers].map(opener => opener(sessionId)).find(answer => answer !== undefined)
  }

  async #requireSession(id: string): Promise<void> {
    if (this.#world.recipient(id) || this.#mayOpen(id) !== undefined) return
    // A log that cannot be read now still belongs to a session.
    if (!(await this.#world.readLedger(id).catch(() => true))) throw unknownRecipient(id)
  }

  /** Keeps reviews away from a letter while it is being changed. If it stays, it is looked at again. */
  async #whileLeaving<T>(slot: Slot, job: () => Promise<T>): Promise<T> {
    slot.phase = 'leaving'
    try {
      return await job()
    } finally {
      if (slot.phase === 'leaving' && this.#office.mailboxes.get(slot.letter.id) === slot) {
        slot.phase = 'open'
        this.#world.later(() => this.review(slot.letter.to), RETRY_MS)
      }
    }
  }

  #attempt(to: string, job: () => Promise<void>): void {
    job().catch((error: unknown) => {
      if (!this.#office.closed) this.#world.warn(`could not update the mail of session ${to}; trying again`, error)
    })
  }
}
