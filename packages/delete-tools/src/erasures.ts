import type { SubagentRecord } from '@dsh-subagent-suite/host/erase'
import type { Table } from '@dsh-subagent-suite/kit/storage'

export type Erasure = { id: string; parentId?: string | undefined }

const KEY = 'unfinished'

const isErasure = (value: unknown): value is Erasure => typeof (value as Erasure | null)?.id === 'string'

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
  get unfinished(): Erasure[] {
    return [this.#table.get(KEY)].flat().filter(isErasure)
  }

  /** Every subagent that a delete has reached since DSH started, or was reaching when it ended. */
  get records(): SubagentRecord[] {
    return [...this.#parents].map(([id, parentId]) => ({ id, parentId }))
  }

  async begin(sessions: readonly Erasure[]): Promise<void> {
    await this.#table.put(KEY, [...this.unfinished, ...sessions.map(({ id, parentId }) => ({ id, parentId }))])
    this.#remember(sessions)
  }

  async finish(): Promise<void> {
    await this.#table.delete(KEY)
  }

  #remember(entries: readonly Erasure[]): void {
    for (const { id, parentId } of entries) if (parentId !== undefined) this.#parents.set(id, parentId)
  }
}
