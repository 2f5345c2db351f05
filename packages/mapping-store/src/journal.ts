import { inBackground, KeyedQueue } from '@dsh-subagent-suite/kit/plugin'
import type { Journal, Table } from '@dsh-subagent-suite/kit/storage'

/** Past this many changed rows, the table is written without waiting for quiet. */
const MAX_CHANGES = 200

/**
 * A write-ahead journal before a table whose every put rewrites all its rows. Changes made together share one entry
 * in the journal, and reach the table once things are quiet. An entry has rows by key, with null for a deleted one.
 */
export class JournalledTable {
  readonly #table: Table
  readonly #journal: Journal
  /** Not in the table yet. */
  readonly #changes: Map<string, unknown>
  /** Not in the journal yet. */
  readonly #uncommitted = new Map<string, unknown>()
  readonly #queue = new KeyedQueue()
  #nextCommit: Promise<void> | undefined
  #timer: NodeJS.Timeout | undefined
  #closed = false

  constructor(table: Table, journal: Journal) {
    this.#table = table
    this.#journal = journal
    this.#changes = new Map(journal.entries.flatMap(entry => Object.entries(entry)))
    if (this.#changes.size > 0) this.#planCheckpoint()
  }

  entries(): [string, unknown][] {
    const unchanged = [...this.#table.entries()].filter(([key]) => !this.#changes.has(key))
    return [...unchanged, ...this.#changes].filter(([, row]) => row !== null)
  }

  /** Null deletes the row. After a failure the change goes out again with the next one. */
  write(key: string, row: object | null): Promise<void> {
    if (this.#closed) return Promise.reject(new Error('the subagent store is closed'))
    this.#changes.set(key, row)
    this.#uncommitted.set(key, row)
    this.#planCheckpoint()
    return this.#commit()
  }

  async close(): Promise<void> {
    this.#closed = true
    clearTimeout(this.#timer)
    // At a shutdown storage may close first. The journal then stands until the next start.
    await this.#checkpoint().catch(() => {})
    await this.#queue.drain()
    await this.#table.close()
  }

  #commit(): Promise<void> {
    return (this.#nextCommit ??= this.#queue.run('journal', async () => {
      this.#nextCommit = undefined
      await drain(this.#uncommitted, changes => this.#journal.append(Object.fromEntries(changes)))
    }))
  }

  /** The dearer a put is, the longer the quiet that it waits for. */
  #planCheckpoint(): void {
    clearTimeout(this.#timer)
    const checkpoint = (): void => inBackground('update the subagent store', this.#checkpoint())
    const delay = this.#changes.size > MAX_CHANGES ? 0 : 200 + this.#table.size / 5
    this.#timer = setTimeout(checkpoint, delay).unref()
  }

  #checkpoint(): Promise<void> {
    return this.#queue.run('table', async () => {
      if (this.#changes.size === 0) return
      await drain(this.#changes, changes =>
        this.#table.inOneWrite(async () => {
          for (const [key, row] of changes) await (row === null ? this.#table.delete(key) : this.#table.put(key, row))
        }),
      )
      // If rows changed meanwhile, another checkpoint is planned. Entries that are read twice do no harm.
      await this.#queue.run('journal', () => this.#changes.size === 0 && this.#journal.clear())
    })
  }
}

/** Stores a copy of the changes, and then forgets those that have not changed again. */
async function drain(
  changes: Map<string, unknown>,
  store: (copy: ReadonlyMap<string, unknown>) => Promise<unknown>,
): Promise<void> {
  const copy = new Map(changes)
  if (copy.size > 0) await store(copy)
  for (const [key, row] of copy) if (changes.get(key) === row) changes.delete(key)
}
