import type { Opener } from './api.ts'
import type { Ledger } from './ledger.ts'
import { isLive, type Slot } from './mailboxes.ts'
import type { Waiting } from './policy.ts'
import type { World } from './ports.ts'
import type { PostOffice } from './post-office.ts'
import { unknownRecipient } from './refusals.ts'

/** Starts on the letters whose way is over, and returns those that still have to go in. */
type Sort = (to: string, ledger: Ledger) => Waiting[]

/** Mail for sessions that are not open. Reading their log costs as much as it is long, so it is done seldom. */
export class ClosedSessions {
  readonly #world: World
  readonly #office: PostOffice
  readonly #sort: Sort
  readonly #openers = new Set<Opener>()
  readonly #opening = new Set<string>()

  constructor(world: World, office: PostOffice, sort: Sort) {
    this.#world = world
    this.#office = office
    this.#sort = sort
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

  /** The log is read first, so that a session is not opened for mail that it has had. */
  async openForMail(to: string): Promise<void> {
    const mail = (): Slot[] => this.#office.mailboxes.of(to).filter(isLive)
    const wakes = ({ letter, held }: Slot): boolean => letter.wake && !held
    if (this.#opening.has(to) || !mail().some(wakes) || !this.#mayOpen(to)) return
    this.#opening.add(to)
    try {
      const ledger = await this.#world.readLedger(to)
      if (!this.#isClosed(to)) return
      const mustOpen = ledger && this.#sort(to, ledger).some(waiting => waiting.wakes)
      if (!mustOpen) for (const slot of mail()) slot.held = true
      else if (this.#mayOpen(to)) await this.#world.open(to)
    } catch (error) {
      this.#world.warn(`could not open session ${to} for its mail`, error)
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
    if (ledger) this.#sort(to, ledger)
    return ledger ? [] : mail
  }

  #isClosed(id: string): boolean {
    return !this.#world.recipient(id) && !this.#office.closed
  }

  #mayOpen(id: string): boolean | undefined {
    return [...this.#openers].map(opener => opener(id)).find(answer => answer !== undefined)
  }
}
