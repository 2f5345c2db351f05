import type { SubagentRecord } from '@dsh-subagent-suite/host/erase'
import type { Table } from '@dsh-subagent-suite/kit/storage'

type Entry = { id: string; parentId?: string | undefined }

const KEY = 'unfinished'

const isEntry = (value: unknown): value is Entry => typeof (value as Entry | null)?.id === 'string'

/**
 * A log's header is the only record of whose child a session is. This keeps each parent on disk
 * while a delete is under way, and in memory afterwards.
 */
export class Erasures {
  readonly #table: Table
  readonly #parents = new Map<string, string>()

  constructor(table: Table) {
    this.#table = table
    this.#remember(this.unfinished)
  }

  /** The sessions of the running delete, and of any that was cut short. */
  get unfinished(): Entry[] {
    return [this.#table.get(KEY)].flat().filter(isEntry)
  }

  /** Every subagent that a delete has reached since DSH started, or was reaching when it ended. */
  get records(): SubagentRecord[] {
    return [...this.#parents].map(([id, parentId]) => ({ id, parentId }))
  }

  async begin(sessions: readonly Entry[]): Promise<void> {
    await this.#table.put(KEY, [...this.unfinished, ...sessions.map(({ id, parentId }) => ({ id, parentId }))])
    this.#remember(sessions)
  }

  async finish(): Promise<void> {
    await this.#table.delete(KEY)
  }

  #remember(entries: readonly Entry[]): void {
    for (const { id, parentId } of entries) if (parentId !== undefined) this.#parents.set(id, parentId)
  }
}
