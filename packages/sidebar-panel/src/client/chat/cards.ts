import { createStore, type WritableStore } from '@dsh-subagent-suite/kit/client'
import type { Card } from '../../protocol.ts'

type Fetch = (sessionId: string, ids: string[]) => Promise<Card[]>

const keyOf = (sessionId: string, id: string): string => JSON.stringify([sessionId, id])

/** The stored cards of the messages on screen. A card never changes, so each is fetched once. */
export class Cards {
  /** Why the last request failed, until one succeeds. */
  readonly failure: WritableStore<Error | undefined> = createStore<Error | undefined>(undefined)
  readonly #fetch: Fetch
  readonly #known = new Map<string, Card | null>()
  /** Ids by session, for the next request. */
  readonly #wanted = new Map<string, Set<string>>()
  readonly #missed: [sessionId: string, id: string][] = []
  readonly #listeners = new Set<() => void>()

  constructor(fetch: Fetch) {
    this.#fetch = fetch
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Undefined until it has been fetched, and null if there is none. */
  get(sessionId: string, id: string): Card | null | undefined {
    return this.#known.get(keyOf(sessionId, id))
  }

  /** Messages that are drawn together share one request. */
  request(sessionId: string, id: string): void {
    if (this.#known.has(keyOf(sessionId, id))) return
    if (!this.#wanted.has(sessionId)) queueMicrotask(() => void this.#load(sessionId))
    this.#wanted.set(sessionId, (this.#wanted.get(sessionId) ?? new Set<string>()).add(id))
  }

  retry(): void {
    for (const [sessionId, id] of this.#missed.splice(0)) this.request(sessionId, id)
  }

  async #load(sessionId: string): Promise<void> {
    const ids = [...(this.#wanted.get(sessionId) ?? [])]
    this.#wanted.delete(sessionId)
    const cards = await this.#fetch(sessionId, ids).catch(this.failure.set)
    if (!cards) return void this.#missed.push(...ids.map((id): [string, string] => [sessionId, id]))
    for (const id of ids) this.#known.set(keyOf(sessionId, id), null)
    for (const card of cards) this.#known.set(keyOf(sessionId, card.id), card)
    this.failure.set(undefined)
    this.retry()
    this.#listeners.forEach(listener => listener())
  }
}
