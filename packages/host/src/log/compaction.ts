import type { Session } from '../dsh.ts'
import { eventsOf } from './events.ts'

/** When a summary last took the place of the conversation's beginning, in epoch milliseconds. */
export const lastCompactionOf = (session: Session): number | undefined =>
  eventsOf(session).findLast(({ type }) => (type as string) === 'compaction/summary')?.time
