import { hash } from 'node:crypto'
import { warn } from '@dsh-subagent-suite/kit/plugin'
import type { Blobs, Journal, Table } from '@dsh-subagent-suite/kit/storage'
import type { ChildRecord, RecordChange, SubagentChildren } from './api.ts'
import { JournalledTable } from './journal.ts'
import { parseRow } from './row.ts'
import { type Node, Tree } from './tree.ts'

const LONGEST_INLINE_PERSONA = 400

export interface Storage {
  children: Table
  journal: Journal
  /** Tokens of removed children, by top session. */
  spend: Table
  /** A row for each top session that is stopped. */
  stops: Table
  personas: Blobs
}

/** What stays of a removed child that has descendants. It may have been erased, so its name and data go. */
const linkOf = ({ id, parentSessionId, createdAt }: Node): Node => ({
  id,
  parentSessionId,
  createdAt,
  name: '',
  templateId: '',
  cwd: '',
  removedAt: Date.now(),
})

export class ChildStore implements SubagentChildren {
  readonly apiVersion: number = 3
  readonly #storage: Storage
  readonly #rows: JournalledTable
  readonly #tree = new Tree()
  readonly #damaged = new Set<string>()
  readonly #removedTokens: Map<string, unknown>
  readonly #stoppedTops: Set<string>

  static async open(storage: Storage): Promise<ChildStore> {
    const store = new ChildStore(storage)
    const rows = store.#rows.entries()
    for (const [id, stored] of rows) {
      try {
        store.#tree.set(parseRow(id, stored))
      } catch (error) {
        store.#damaged.add(id)
        warn(`the record of subagent ${id} is damaged; it is kept, and passed over`, error)
      }
    }
    const mayHaveFile = (id: string): boolean => (store.#tree.node(id)?.persona ?? !store.#tree.node(id)) === true
    await storage.personas.removeAllBut(rows.map(([id]) => id).filter(mayHaveFile))
    return store
  }

  private constructor(storage: Storage) {
    this.#storage = storage
    this.#rows = new JournalledTable(storage.children, storage.journal)
    this.#removedTokens = new Map(storage.spend.entries())
    this.#stoppedTops = new Set(Array.from(storage.stops.entries(), ([id]) => id))
  }

  get(childId: string): ChildRecord | undefined {
    return this.#tree.get(childId)
  }

  /** Also true of a row that is damaged or removed. */
  hasRow(childId: string): boolean {
    return this.#tree.node(childId) !== undefined || this.#damaged.has(childId)
  }

  childrenOf(parentId: string): ChildRecord[] {
    return this.#tree.childrenOf(parentId)
  }

  descendantsOf(sessionId: string): ChildRecord[] {
    return this.#tree.descendantsOf(sessionId)
  }

  ancestorsOf(sessionId: string): string[] {
    return this.#tree.ancestorsOf(sessionId)
  }

  all(): ChildRecord[] {
    return this.#tree.all()
  }

  personaOf(childId: string): string | undefined {
    const { persona, personaDigest } = this.#tree.get(childId) ?? {}
    if (persona !== true) return persona
    const text = this.#storage.personas.read(childId)
    if (personaDigest && hash('sha256', text) !== personaDigest) throw new Error('its file is not whole')
    return text
  }

  removedTokensOf(topId: string): number {
    return Number(this.#removedTokens.get(topId)) || 0
  }

  isTopStopped(topId: string): boolean {
    return this.#stoppedTops.has(topId)
  }

  async setTopStopped(topId: string, stopped: boolean): Promise<void> {
    if (stopped) this.#stoppedTops.add(topId)
    else if (!this.#stoppedTops.delete(topId)) return
    await (stopped ? this.#storage.stops.put(topId, Date.now()) : this.#storage.stops.delete(topId))
  }

  async forgetTop(topId: string): Promise<void> {
    const hadSpent = this.#removedTokens.delete(topId)
    await Promise.all([this.setTopStopped(topId, false), hadSpent && this.#storage.spend.delete(topId)])
  }

  async add(record: ChildRecord, persona?: string): Promise<void> {
    const isLong = persona !== undefined && persona.length > LONGEST_INLINE_PERSONA
    this.#tree.set({ ...record, persona: isLong || persona, ...(isLong && { personaDigest: hash('sha256', persona) }) })
    if (isLong) await this.#storage.personas.write(record.id, persona)
    await this.update(record.id, {})
  }

  async update(childId: string, change: RecordChange): Promise<void> {
    const node = this.#tree.get(childId)
    if (node) await this.#save({ ...node, ...change })
  }

  async remove(childId: string): Promise<void> {
    const node = this.#tree.get(childId)
    if (!node) return
    await Promise.all([this.#retireTokens(node), this.#drop(node)])
    if (node.persona === true) await this.#storage.personas.remove(childId)
  }

  async close(): Promise<void> {
    await Promise.all([this.#rows.close(), this.#storage.spend.close(), this.#storage.stops.close()])
  }

  #save(node: Node): Promise<void> {
    this.#tree.set(node)
    const { id, ...row } = node
    return this.#rows.write(id, row)
  }

  async #drop(node: Node): Promise<void> {
    if (this.#tree.hasBelow(node.id)) return this.#save(linkOf(node))
    this.#tree.delete(node)
    const parent = this.#tree.node(node.parentSessionId)
    const isSpentLink = parent?.removedAt !== undefined && !this.#tree.hasBelow(parent.id)
    await Promise.all([this.#rows.write(node.id, null), isSpentLink && this.#drop(parent)])
  }

  /** Keeps a removed child's tokens in its tree's total, or deleting children would refill the budget. */
  async #retireTokens({ id, tokens }: Node): Promise<void> {
    const top = this.ancestorsOf(id).at(-1)
    if (!tokens || top === undefined) return
    const total = this.removedTokensOf(top) + tokens
    this.#removedTokens.set(top, total)
    await this.#storage.spend.put(top, total)
  }
}
