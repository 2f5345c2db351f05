// Children that a plugin keeps from starting. Such a child has its session and its task, and takes no working place.
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { ResultFacts } from '../api.ts'
import type { Admission } from './admission.ts'
import type { Deps } from './deps.ts'
import type { Kinds } from './kind.ts'

interface Parts {
  admission: Admission
  kinds: Kinds
}

export const skippedText = (reason: string): string => `It did not start: ${reason}`

/** A plugin may repeat a call after a crash, so each does nothing for a child that has started or is being deleted. */
const recordOf = ({ store, registry }: Deps, id: string): ChildRecord | undefined =>
  registry.isDeleting(id) ? undefined : store.get(id)

export async function keepWaiting(deps: Deps, id: string, waitsFor: string): Promise<void> {
  const { waiting } = recordOf(deps, id) ?? {}
  if (!waiting || (waiting.for === waitsFor && waiting.skipped === undefined)) return
  await deps.transitions.keepWaiting(id, waitsFor)
}

export async function startWaiting(deps: Deps, parts: Parts, id: string, moreTask?: string): Promise<void> {
  const record = recordOf(deps, id)
  if (!record?.waiting) return
  // The text is stored first, so that no crash starts the child without it.
  if (moreTask) await parts.kinds.of(record).extendTask(record, moreTask)
  if (!recordOf(deps, id)?.waiting) return
  await deps.transitions.endWait(id, deps.registry.isStopped(id) ? undefined : parts.admission.nextPlace())
}

export async function skipWaiting(
  deps: Deps,
  id: string,
  reason: string,
  facts: Partial<ResultFacts> = {},
): Promise<void> {
  const { channel, lineage, registry, transitions } = deps
  const record = recordOf(deps, id)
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
      notes: Object.entries({ skipped: { reason }, ...facts }).map(([key, data]) => ({ key, data, text: '' })),
      ...(Object.keys(facts).length > 0 && { bodyStart: skippedText(reason).length }),
      key: `skipped:${record.waiting.round}`,
    })
  }
  if (recordOf(deps, id)) await transitions.skip(id, reason)
}
