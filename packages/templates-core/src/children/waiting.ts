// Children that a plugin keeps from starting. Such a child has its session and its task, and takes no working place.
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Admission } from './admission.ts'
import type { Deps } from './deps.ts'
import { Kinds } from './kind.ts'

export const skippedText = (reason: string): string => `It did not start: ${reason}`

/** Each method does nothing for a child that has started or is being deleted, so a plugin may repeat it after a crash. */
export class Waiting {
  readonly #deps: Deps
  readonly #admission: Admission
  readonly #kinds: Kinds

  constructor(deps: Deps, admission: Admission, kinds: Kinds) {
    this.#deps = deps
    this.#admission = admission
    this.#kinds = kinds
  }

  async keep(id: string, waitsFor: string): Promise<void> {
    const { waiting } = this.#recordOf(id) ?? {}
    if (!waiting || (waiting.for === waitsFor && waiting.skipped === undefined)) return
    await this.#deps.transitions.keepWaiting(id, waitsFor)
  }

  async start(id: string, moreTask?: string): Promise<void> {
    const { registry, transitions } = this.#deps
    const record = this.#recordOf(id)
    if (!record?.waiting) return
    // The text is stored first, so that no crash starts the child without it.
    if (moreTask) await this.#kinds.of(record).extendTask(record, moreTask)
    if (!this.#recordOf(id)?.waiting) return
    await transitions.endWait(id, registry.isStopped(id) ? undefined : this.#admission.nextPlace())
  }

  async skip(id: string, reason: string): Promise<void> {
    const { channel, lineage, registry, transitions } = this.#deps
    const record = this.#recordOf(id)
    if (!record?.waiting || record.waiting.skipped !== undefined) return
    // The parent is told first, while the child still counts as busy. The key drops a second copy.
    if (!lineage.reportsToGroup(id) && !registry.isOrphan(record)) {
      await channel.send({
        to: lineage.ownerOf(record),
        from: lineage.senderOf(id),
        purpose: 'result',
        outcome: 'failed',
        outcomeKind: 'failed',
        text: skippedText(reason),
        notes: [{ key: 'skipped', data: { reason }, text: '' }],
        key: `skipped:${record.waiting.round}`,
      })
    }
    if (this.#recordOf(id)) await transitions.skip(id, reason)
  }

  #recordOf(id: string): ChildRecord | undefined {
    return this.#deps.registry.isDeleting(id) ? undefined : this.#deps.store.get(id)
  }
}
