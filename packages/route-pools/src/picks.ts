// Whether the user chose a child's model. No pool replaces that choice.
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'

/** The key in the child's `data`. */
export const PICKED = 'userPickedRoute'

/** Older records have the mark as a field of their own. */
export const hasPickedRoute = (record: ChildRecord | undefined): boolean =>
  record?.data?.[PICKED] === true || record?.userPickedRoute === true
