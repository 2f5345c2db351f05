import type { Session } from '../dsh.ts'
import { lastEventOf } from './events.ts'

/** When a summary last took the place of the conversation's beginning, in epoch milliseconds. */
export const lastCompactionOf = (session: Session): number | undefined =>
  lastEventOf(session, 'compaction/summary')?.time
