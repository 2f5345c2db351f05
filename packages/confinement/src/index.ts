// Holds an open child to its profile: its persona, tools, sandbox and the bounds of its turns.
export { type Bounds, boundsOf } from './bounds.ts'
export type { Deps as ConfinementDeps } from './deps.ts'
export { applyProfile, profileOf } from './profile.ts'
export { equipReadOnlyChildren } from './read-only.ts'
export { clocks, TurnClock } from './turn-clock.ts'
