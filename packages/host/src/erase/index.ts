// Removing sessions, for which DSH has no call.
export { findSessionFolders, type SessionFolders } from '../log/folders.ts'
export { discardSession } from './discard.ts'
export { lockForRemoval, removeSessionFolder } from './folders.ts'
export {
  delegatorOf,
  describeSubagents,
  mayHaveDelegated,
  readLineage,
  reportersTo,
  type SubagentRecord,
} from './lineage.ts'
export { hideErasedAgents } from './native-list.ts'
export { forgetSessions } from './records.ts'
export { isOpen, keepClosed, shutDown } from './teardown.ts'
