// Children that a plugin keeps from starting. Such a child has its session and its task, and takes no working place.
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Deps } from '../deps.ts'
import type { Admission } from './admission.ts'
import type { ChildRegistry } from './registry.ts'

export const skippedText = (reason: string): string => `It did not start: ${reason}`

/** Each method does nothing for a child that has started or is being deleted, so a plugin may repeat it after a crash. */
export class Waiting {
  readonly #deps: Deps
  readonly #registry: ChildRegistry
  readonly #admission: Admission

  constructor(deps: Deps, registry: ChildRegistry, admission: Admission) {
    this.#deps = deps
    this.#registry = registry
    this.#admission = admission
  }

  async keep(id: string, waitsFor: string): Promise<void> {
    const { waiting } = this.#recordOf(id) ?? {}
    if (!waiting || (waiting.for === waitsFor && waiting.skipped === undefined)) return
    const round = waiting.round + Number(waiting.skipped !== undefined)
    await this.#update(id, { waiting: { for: waitsFor, round } })
  }

  async start(id: string, moreTask?: string): Promise<void> {
    const record = this.#recordOf(id)
    if (!record?.waiting) return
    // The text is stored first, so that no crash starts the child without it. The key drops a second copy.
    if (moreTask && !record.group) {
      const from = this.#registry.senderOf(record.parentSessionId)
      await this.#deps.channel.send({ to: id, from, purpose: 'task', text: moreTask, key: 'task:more' })
    }
    if (!this.#recordOf(id)?.waiting) return
    const queuedAt = this.#registry.holds.isHeld(id) ? undefined : this.#admission.nextPlace()
    await this.#update(id, { waiting: undefined, queuedAt })
  }

  async skip(id: string, reason: string): Promise<void> {
    const registry = this.#registry
    const record = this.#recordOf(id)
    if (!record?.waiting || record.waiting.skipped !== undefined) return
    const { waiting } = record
    // The parent is told first, while the child still counts as busy. The key drops a second copy.
    if (!registry.reportsToGroup(id) && !registry.isOrphan(record)) {
      await this.#deps.channel.send({
        to: registry.ownerOf(record),
        from: registry.senderOf(id),
        purpose: 'result',
        outcome: 'failed',
        outcomeKind: 'failed',
        text: skippedText(reason),
        key: `skipped:${waiting.round}`,
      })
    }
    if (this.#recordOf(id)?.waiting) await this.#update(id, { waiting: { ...waiting, skipped: reason } })
  }

  #recordOf(id: string): ChildRecord | undefined {
    return this.#registry.isDeleting(id) ? undefined : this.#deps.store.get(id)
  }

  #update(id: string, change: Pick<ChildRecord, 'waiting' | 'queuedAt'>): Promise<void> {
    const saved = this.#deps.store.update(id, change)
    this.#registry.changed(this.#deps.store.get(id))
    return saved
  }
}
