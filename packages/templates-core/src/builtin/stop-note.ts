// Tells a parent which children were stopped with it. It was promised their results, and would wait for ever.
import { keepNote } from '@dsh-subagent-suite/host/tools'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Deps } from '../children/deps.ts'
import { isPendingOrder } from '../children/sessions.ts'
import { nameList } from './name-list.ts'

export function noteStoppedChildren({ ctx, store, channel, registry }: Deps): void {
  const isUnfinished = (record: ChildRecord): boolean =>
    registry.stopOf(record.id) === 'above' &&
    (registry.view(record).outcome !== 'answered' ||
      // It answered earlier, and its follow-up was still queued.
      channel.inspect({ to: record.id }).some(isPendingOrder) ||
      store.childrenOf(record.id).some(isUnfinished))

  keepNote(ctx, 'stopped', ({ id }) => {
    const stopped = store.childrenOf(id).filter(isUnfinished)
    if (stopped.length === 0) return undefined
    return `These subagents of yours were stopped before they finished, and will not report: ${nameList(stopped)}. A message resumes one.`
  })
}
