import type { Opener } from './api.ts'
import type { Ledger } from './ledger.ts'
import { isLive, type Slot } from './mailboxes.ts'
import { MAX_REDELIVERIES, RETRY_MS, type Waiting } from './policy.ts'
import type { World } from './ports.ts'
import type { PostOffice } from './post-office.ts'
import { unknownRecipient } from './refusals.ts'

interface Courier {
  /** Starts on the letters whose way is over, and returns those that still have to go in. */
  sort(to: string, ledger: Ledger): Waiting[]
  abandon(slot: Slot, cause: unknown): void
}

/** Mail for sessions that are not open. Reading their log costs as much as it is long, so it is done seldom. */
export class ClosedSessions {
  readonly #world: World
  readonly #office: PostOffice
  readonly #courier: Courier
  readonly #openers = new Set<Opener>()
  readonly #opening = new Set<string>()

  constructor(world: World, office: PostOffice, courier: Courier) {
    this.#world = world
    this.#office = office
    this.#courier = courier
  }

  addOpener(opener: Opener): () => void {
    this.#openers.add(opener)
    return () => void this.#openers.delete(opener)
  }

  async requireSession(id: string): Promise<void> {
    if (this.#world.recipient(id) || this.#office.mailboxes.has(id) || this.#mayOpen(id) !== undefined) return
    // A log that cannot be read now still belongs to a session.
    if (!(await this.#world.readLedger(id).catch(() => true))) throw unknownRecipient(id)
  }

  /** Mail for a session that will not open is given up, or its sender would wait for ever. */
  async openForMail(to: string, failures = 0): Promise<void> {
    if (this.#opening.has(to) || this.#wakingMail(to).length === 0 || !this.#mayOpen(to)) return
    this.#opening.add(to)
    try {
      await this.#open(to)
    } catch (error) {
      if (failures < MAX_REDELIVERIES) {
        await new Promise<void>(resolve => this.#world.later(resolve, RETRY_MS))
        this.#opening.delete(to)
        return await this.openForMail(to, failures + 1)
      }
      this.#world.warn(`could not open session ${to} for its mail`, error)
      if (this.#isClosed(to)) for (const slot of this.#wakingMail(to)) this.#courier.abandon(slot, error)
    } finally {
      this.#opening.delete(to)
    }
  }

  /** Settles what a session has had, and returns the mail of one that no longer exists. */
  async sweep(to: string): Promise<Slot[]> {
    if (!this.#isClosed(to)) return []
    const mail = this.#office.mailboxes.of(to)
    const ledger = await this.#world.readLedger(to)
    if (!this.#isClosed(to)) return []
    if (ledger) this.#courier.sort(to, ledger)
    return ledger ? [] : mail
  }

  /** The log is read first, so that a session is not opened for mail that it has had. */
  async #open(to: string): Promise<void> {
    const ledger = await this.#world.readLedger(to)
    if (!this.#isClosed(to)) return
    const mustOpen = ledger && this.#courier.sort(to, ledger).some(({ wakes }) => wakes)
    if (!mustOpen) for (const slot of this.#wakingMail(to)) slot.held = true
    else if (this.#mayOpen(to)) await this.#world.open(to)
  }

  #wakingMail(to: string): Slot[] {
    return this.#office.mailboxes.of(to).filter(slot => isLive(slot) && slot.letter.wake && !slot.held)
  }

  #isClosed(id: string): boolean {
    return !this.#world.recipient(id) && !this.#office.closed
  }

  #mayOpen(id: string): boolean | undefined {
    return [...this.#openers].map(opener => opener(id)).find(answer => answer !== undefined)
  }
}
