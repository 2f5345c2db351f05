import type { Filter, Subagent } from './api.ts'
import { type Survey, walk } from './plan.ts'

export function listTree(survey: Survey, callerId: string, isOpen: (id: string) => boolean): Subagent[] {
  const [, ...steps] = walk(survey, [callerId])
  const records = Map.groupBy(survey.records, ({ id }) => id)
  const parents = new Set(steps.filter(step => step.present).map(step => step.parentId))
  return steps.map(({ id, parentId = callerId, depth, present }) => {
    const record = records.get(id)?.[0]
    // DSH passes over a folder whose log has no header.
    const unreadable = record?.unreadable ?? (present && !survey.lineage.has(id) ? 'corrupt' : undefined)
    return {
      kind: 'child',
      id,
      parentId,
      depth,
      activity: isOpen(id) ? 'running' : 'inactive',
      mode: record?.mode ?? 'unknown',
      label: record?.label || id,
      hasChildren: parents.has(id),
      present,
      ...(unreadable && { unreadable }),
    }
  })
}

export const matching =
  ({ activity, mode, includeAbsent }: Filter) =>
  (row: Subagent): boolean =>
    (!activity || row.activity === activity) && (!mode || row.mode === mode) && (row.present || includeAbsent === true)
