// Decides whether a template's `toolFilter` and `toolRules` allow a call. It reads the disk, and knows nothing of DSH.
export { hasPatternOn, judgeCall } from './calls.ts'
export type { Scope } from './commands.ts'
export { allows, matchesTool } from './filter.ts'
export { pathSubjects } from './paths.ts'
export {
  banOnDelegation,
  compareEffects,
  isDetour,
  judge,
  mayStart,
  PATTERN_ARGUMENTS,
  rulesForCall,
  rulesPassedOn,
  rulesUnderName,
  type Verdict,
} from './rules.ts'
export { allowsWriting, isBookkeeping, isContained, namesTool } from './tool-kinds.ts'
export { describeCall, explain, whatIsAllowed } from './wording.ts'
