// What only the suite's own features need. Any release may change these names.
export {
  addSlashCommand,
  archivedIds,
  type FailedAttempt,
  failOver,
  listPresets,
  nativeRootOf,
  type Recovery,
  type RequestFailure,
  setCommandVariables,
  type Skill,
  skillOf,
  unarchiveSessions,
} from '@dsh-subagent-suite/host/agents'
export { type ChildOrigin, isChildId, lastOffered, readOrigin } from '@dsh-subagent-suite/host/log'
export { explainDelegation, inheritedTools, isLent, knownTools } from '@dsh-subagent-suite/host/tools'
export { respell } from '../common/spellings.ts'
export { addCards, addMissingCards, inheritCards, readCards, removeCards } from '../storage/cards.ts'
export { watchFixedToolLists } from '../tools/fixed-lists.ts'
export { isPropertyName, providerFaultsOf } from '../tools/providers.ts'
export { beginSession } from './begin.ts'
export { watchDelegators } from './delegators.ts'
export { exitsWhenIdle } from '@dsh-subagent-suite/host/plugin'
export { correctExitCode } from './exit.ts'
export { routeWasPicked } from './picked-route.ts'
export { giveScratchFolders } from './scratch.ts'
