// Starts queued children as their siblings finish, first in, first out. Each parent has its own queue and its own
// places, so a child that waits for its children takes no place that they need.
import { inBackground } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Admission } from './admission.ts'
import type { Deps } from './deps.ts'

export class Queue {
  readonly #deps: Deps
  readonly #admission: Admission
  /** Parents that have queued children. Only these are looked at when a child changes. */
  readonly #parents = new Set<string>()
  readonly #due = new Set<string>()

  constructor(deps: Deps, admission: Admission) {
    this.#deps = deps
    this.#admission = admission
    deps.ctx.on('subagent-templates/change', (id, parentId) => {
      if (deps.store.get(id)?.queuedAt !== undefined) this.#parents.add(parentId)
      if (this.#parents.has(parentId)) this.#advanceSoon(parentId)
    })
  }

  /** For when the limits have changed. */
  advanceAll(): void {
    for (const parentId of this.#parents) this.#advanceSoon(parentId)
  }

  /** Changes come in bursts, and one look serves them all. */
  #advanceSoon(parentId: string): void {
    if (this.#due.has(parentId)) return
    this.#due.add(parentId)
    setImmediate(() => {
      this.#due.delete(parentId)
      if (!this.#deps.unloaded.aborted) inBackground('start queued subagents', this.#advance(parentId))
    })
  }

  async #advance(parentId: string): Promise<void> {
    if (!this.#admission.hasQueue(parentId)) return void this.#parents.delete(parentId)
    const queued = this.#admission.queuedOf(parentId)
    // With a budget spent, queued children would wait for ever, and so would a parent that waits for them.
    if (this.#admission.spentBudgetOf(parentId))
      return void (await Promise.all(queued.map(record => this.#stop(record))))
    const next = queued.slice(0, this.#admission.freePlacesOf(parentId))
    await Promise.all(next.map(record => this.#start(record)))
  }

  /** The start does not wait for the write. After a crash the child is only started again, and gets nothing twice. */
  #start(record: ChildRecord): Promise<void> {
    const saved = this.#deps.transitions.dequeue(record.id)
    this.#deps.channel.review(record.id)
    this.#deps.registry.changed(record)
    return saved
  }

  #stop(record: ChildRecord): Promise<void> {
    const saved = this.#deps.transitions.stop(record.id, 'above')
    this.#deps.registry.changed(record)
    return saved
  }
}
