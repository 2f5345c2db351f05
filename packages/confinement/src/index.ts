// Keeps a child within its template's limits and its parent's rights, from its spawn on.
export { type Bounds, boundsOf } from './bounds.ts'
export { followPlanMode, PLAN_NOTE, sandboxBehindPlan, underPlanMode } from './plan-mode.ts'
export { confineChildren, profileOf } from './profile.ts'
export { grantOf, underRulesOf, vetFolder } from './spawn.ts'
export { clocks, TurnClock } from './turn-clock.ts'
