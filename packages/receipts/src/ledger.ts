import { readFileSync, renameSync } from 'node:fs'
import { contained } from '@dsh-subagent-suite/kit/plugin'
import { appendLines, asidePathOf, isMissing, parseLines, replaceFileSync } from '@dsh-subagent-suite/kit/storage'
import type { Spending } from './api.ts'
import { type Entry, type Event, isEntry, Meter, sumOf, withoutSessions } from './entries.ts'
import type { Pricer } from './prices.ts'

/** Failures of the process, which say nothing about the file. */
const PASSING_FAULTS = ['EMFILE', 'ENFILE', 'ENOMEM']

function read(path: string, onSetAside: (aside: string) => void): Entry[] {
  try {
    return parseLines<Entry>(readFileSync(path, 'utf8')).filter(isEntry)
  } catch (error) {
    if (isMissing(error)) return []
    if (PASSING_FAULTS.includes((error as NodeJS.ErrnoException).code ?? '')) throw error
    const aside = asidePathOf(path)
    renameSync(path, aside)
    onSetAside(aside)
    return []
  }
}

/** The entries of one tree. Without a path, they are kept only in memory. */
export class Ledger {
  readonly #path: string | undefined
  readonly #bySession = new Map<string, Entry[]>()
  readonly #unwritten: Entry[] = []
  /** By the id of their parent. */
  readonly #children = new Map<string, Set<string>>()
  /** The running total, for as long as the prices are the same. */
  #total: { price: Pricer; meter: Meter } | undefined
  /** Tokens of the suite's own children, which the core counts too. */
  childTokens = 0
  /** What the user has set for this tree. `null` is no limit, whatever the config says. */
  limit: number | null | undefined

  constructor(path: string | undefined, onSetAside: (aside: string) => void) {
    this.#path = path
    for (const entry of path ? read(path, onSetAside) : []) this.#index(entry)
  }

  add(id: string, event: Event, at: number = Date.now()): void {
    const entry = { ...event, id, at }
    this.#index(entry)
    // Entries of one tick share a write. That is still before DSH can have logged what they are about.
    if (this.#unwritten.push(entry) === 1) setImmediate(() => this.flush())
  }

  flush(): void {
    const entries = this.#unwritten.splice(0)
    contained('store what a subagent has done', () => this.#path && appendLines(this.#path, entries))
  }

  entriesOf(id: string): readonly Entry[] {
    return this.#bySession.get(id) ?? []
  }

  sessions(): string[] {
    return [...this.#bySession.keys()]
  }

  childrenOf(id: string): string[] {
    return [...(this.#children.get(id) ?? [])]
  }

  /** Deleted ones too. */
  descendantsOf(id: string): string[] {
    const found = new Set(this.childrenOf(id))
    for (const each of found) for (const child of this.childrenOf(each)) found.add(child)
    return [...found]
  }

  spending(price: Pricer): Spending {
    if (this.#total?.price !== price)
      this.#total = { price, meter: new Meter(price, [...this.#bySession.values()].flat()) }
    return this.#total.meter.spending
  }

  forget(ids: ReadonlySet<string>): void {
    if (!ids.values().some(id => this.#bySession.has(id))) return
    this.flush()
    const entries = withoutSessions([...this.#bySession.values()].flat(), ids)
    this.#bySession.clear()
    this.#children.clear()
    this.#total = undefined
    this.childTokens = 0
    for (const entry of entries) this.#index(entry)
    if (this.#path) replaceFileSync(this.#path, entries.map(entry => JSON.stringify(entry)).join('\n'))
  }

  #index(entry: Entry): void {
    const entries = this.#bySession.get(entry.id) ?? []
    entries.push(entry)
    this.#bySession.set(entry.id, entries)
    this.#total?.meter.add(entry)
    if (entry.kind === 'joined')
      this.#children.set(entry.parentId, (this.#children.get(entry.parentId) ?? new Set<string>()).add(entry.id))
    if (entry.kind === 'limit') this.limit = entry.dollars
    if (entry.kind === 'request' && !entry.native) this.childTokens += sumOf(entry.tokens)
  }
}
