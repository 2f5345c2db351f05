// Starts queued children as their siblings finish, first in, first out. Each parent has its own queue and its own
// places, so a child that waits for its children takes no place that they need.
import { inBackground } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Admission } from './admission.ts'
import type { Deps } from './deps.ts'

/** Returns a function to call when the limits have changed. */
export function runQueues(
  { ctx, store, channel, registry, transitions, unloaded }: Deps,
  admission: Admission,
): () => void {
  /** Parents that have queued children. Only these are looked at when a child changes. */
  const parents = new Set<string>()
  const due = new Set<string>()

  /** Changes come in bursts, and one look serves them all. */
  function advanceSoon(parentId: string): void {
    if (due.has(parentId)) return
    due.add(parentId)
    setImmediate(() => {
      due.delete(parentId)
      if (!unloaded.aborted) inBackground('start queued subagents', advance(parentId))
    })
  }

  async function advance(parentId: string): Promise<unknown> {
    if (!admission.hasQueue(parentId)) return parents.delete(parentId)
    const queued = admission.queuedOf(parentId)
    // With a budget spent, queued children would wait for ever, and so would a parent that waits for them.
    if (admission.spentBudgetOf(parentId)) return Promise.all(queued.map(stop))
    return Promise.all(queued.slice(0, admission.freePlacesOf(parentId)).map(start))
  }

  /** The child starts before the write is stored. After a crash it is dequeued again, and gets no message twice. */
  function start(record: ChildRecord): Promise<void> {
    const saved = transitions.dequeue(record.id)
    channel.review(record.id)
    registry.changed(record)
    return saved
  }

  function stop(record: ChildRecord): Promise<void> {
    const saved = transitions.stop(record.id, 'above')
    registry.changed(record)
    return saved
  }

  ctx.on('subagent-templates/change', (id, parentId) => {
    if (store.get(id)?.queuedAt !== undefined) parents.add(parentId)
    if (parents.has(parentId)) advanceSoon(parentId)
  })
  return () => parents.forEach(advanceSoon)
}
