// Finds out which tests changed while a child worked.
import { isMissing, type Blobs } from '@dsh-subagent-suite/kit/storage'
import type { TestChange } from './api.ts'
import { snapshotOf } from './snapshot.ts'
import { changesBetween, type Digests } from './test-files.ts'

export interface Watched {
  id: string
  folder: string
  command: string
}

/**
 * A snapshot is taken before a child's first tool call since its last check, so neither what the check writes nor what
 * the parent does between turns counts as the child's. It is stored, so a kill hides no change.
 */
export class TestWatch {
  readonly #snapshots: Blobs
  readonly #begun = new Map<string, Promise<unknown>>()

  constructor(snapshots: Blobs) {
    this.#snapshots = snapshots
  }

  /** Call it before each tool call. It never rejects. */
  async begin(child: Watched): Promise<void> {
    if (!this.#begun.has(child.id)) this.#begun.set(child.id, this.#take(child))
    await this.#begun.get(child.id)
  }

  /** The changes since `begin`. Undefined if they cannot be known. */
  async changes({ id, folder, command }: Watched): Promise<TestChange[] | undefined> {
    const before = this.#read(id)
    if (before === undefined) return this.#begun.has(id) ? undefined : []
    const after = before && (await snapshotOf(folder, command, before).catch(() => null))
    return before && after ? changesBetween(before, after) : undefined
  }

  async forget(id: string): Promise<void> {
    await this.#begun.get(id)
    this.#begun.delete(id)
    await this.#snapshots.remove(id)
  }

  async #take({ id, folder, command }: Watched): Promise<void> {
    if (this.#read(id) !== undefined) return
    const digests = await snapshotOf(folder, command).catch(() => null)
    // Without a snapshot, `changes` says that it does not know.
    await this.#snapshots.write(id, JSON.stringify(digests)).catch(() => {})
  }

  /** Undefined if there is none, and null if it could not be taken or read. */
  #read(id: string): Digests | null | undefined {
    try {
      return JSON.parse(this.#snapshots.read(id)) as Digests | null
    } catch (error) {
      return isMissing(error) ? undefined : null
    }
  }
}
