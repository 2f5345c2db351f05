import { Lanes } from '@dsh-subagent-suite/host'
import type { Message, MessageState } from './api.ts'
import { mailboxFull, MAX_PENDING, notStored } from './refusals.ts'
import type { LetterStore } from './letter-store.ts'
import { laneOf, type Letter } from './letter.ts'
import { Mailboxes, type Slot } from './mailboxes.ts'
import { decide } from './policy.ts'
import type { World } from './ports.ts'

/** Every change of a letter's state: disk, then memory, then the event. Changes in one lane run in order. */
export class PostOffice {
  readonly mailboxes: Mailboxes = new Mailboxes()
  readonly #world: World
  readonly #store: LetterStore
  readonly #lanes = new Lanes()
  #closed = false

  constructor(world: World, store: LetterStore, letters: readonly Letter[]) {
    this.#world = world
    this.#store = store
    for (const letter of letters) this.mailboxes.add(letter, 'open')
  }

  get closed(): boolean {
    return this.#closed
  }

  close(): Promise<void> {
    this.#closed = true
    return this.#lanes.drain()
  }

  describe(letter: Letter, state: MessageState = letter.dead ? 'dead' : 'pending'): Message {
    const { id, to, from, purpose, text, sentAt } = letter
    const trace = this.#world.recipient(to)?.ledger.trace(id)
    const verdict = trace && decide(letter, trace)
    const unread = state !== 'delivered' && verdict !== 'settle' && verdict !== 'wait'
    const wakes =
      state === 'pending' && (verdict ? verdict === 'deliver' : letter.wake && !this.mailboxes.get(id)?.held)
    return { id, to, from: { ...from }, purpose, text, sentAt, state, unread, wakes }
  }

  /** Takes a letter in, unless it is here already. `vet` may refuse a new one. */
  accept(draft: Omit<Letter, 'order'>, durable: boolean, vet: () => Promise<void>): Promise<Message> {
    return this.#lanes.run(laneOf(draft), async () => {
      if (this.#closed) throw notStored('the channel is reloading')
      const known = this.mailboxes.get(draft.id)
      if (known) {
        if (durable) await this.#storeUpTo(known.letter)
        return this.describe(known.letter)
      }
      await vet()
      const isPending = ({ letter }: Slot): boolean => !letter.dead
      if (this.mailboxes.of(draft.to).filter(isPending).length >= MAX_PENDING) throw mailboxFull(draft.to)
      const slot = this.mailboxes.add({ ...draft, order: this.mailboxes.nextOrder() }, 'arriving')
      try {
        if (durable) await this.#storeUpTo(slot.letter)
      } catch (error) {
        this.mailboxes.remove(slot)
        throw error
      }
      slot.phase = 'open'
      return this.#announce(slot.letter)
    })
  }

  /** Ends a letter. The recipient's log goes to disk first: it is the proof, or else it may still list the letter. */
  finish(slot: Slot, state: 'delivered' | 'withdrawn'): Promise<void> {
    // Looked up now: if it closes while this waits its turn, the flush must fail rather than be skipped.
    const recipient = this.#world.recipient(slot.letter.to)
    return this.#change(slot, async () => {
      await recipient?.flush()
      await this.#store.remove(slot.letter)
      this.mailboxes.remove(slot)
      this.#announce(slot.letter, state)
    })
  }

  bury(slot: Slot, failures: number): Promise<void> {
    return this.#rewrite(slot, { dead: true, forgiven: failures })
  }

  revive(slot: Slot): Promise<void> {
    return this.#rewrite(slot, { dead: false })
  }

  #rewrite(slot: Slot, change: Pick<Letter, 'dead' | 'forgiven'>): Promise<void> {
    return this.#change(slot, async () => {
      const letter = { ...slot.letter, ...change, order: this.mailboxes.nextOrder() }
      await this.#storeUpTo(letter, true)
      slot.letter = letter
      slot.phase = 'open'
      this.#announce(letter)
    })
  }

  #change(slot: Slot, job: () => Promise<void>): Promise<void> {
    return this.#lanes.run(laneOf(slot.letter), () => {
      if (this.#closed) throw notStored('the channel is reloading')
      return job()
    })
  }

  /** Replayable letters ahead of this one are stored too. After a restart it would overtake them otherwise. */
  async #storeUpTo(last: Letter, changed = false): Promise<void> {
    const isAhead = (letter: Letter): boolean =>
      letter.from.sessionId === last.from.sessionId && letter.order < last.order && letter.id !== last.id
    const ahead = this.mailboxes.of(last.to).filter(({ letter }) => isAhead(letter))
    try {
      for (const { letter } of ahead) if (!this.#store.has(letter.id)) await this.#store.save(letter)
      if (changed || !this.#store.has(last.id)) await this.#store.save(last)
    } catch (error) {
      throw notStored(error)
    }
  }

  #announce(letter: Letter, state?: MessageState): Message {
    const message = this.describe(letter, state)
    this.#world.announce(message)
    return message
  }
}
