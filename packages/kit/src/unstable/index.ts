// What only the suite's own features need. Any release may change these names.
export {
  archivedIds,
  failOver,
  listPresets,
  nativeRootOf,
  type Outage,
  type Recovery,
  routeWasPicked,
  setCommandVariables,
  type Skill,
  skillOf,
} from '@dsh-subagent-suite/host/agents'
export { watchDelegators } from '@dsh-subagent-suite/host/erase'
export { type ChildOrigin, isChildId, lastOffered, readOrigin } from '@dsh-subagent-suite/host/log'
export { addCards, inheritCards, readCards } from '@dsh-subagent-suite/host/storage'
export {
  explainDelegation,
  inheritedTools,
  isLent,
  isPropertyName,
  knownTools,
  respell,
  watchFixedToolLists,
} from '@dsh-subagent-suite/host/tools'
