// Starting a plugin, reading its config, waiting and warning.
export {
  contained,
  type Disposer,
  HarnessError,
  inBackground,
  messageOf,
  together,
  warn,
} from '@dsh-subagent-suite/host/plugin'
export { type Mistake, type Reading, readKeys, refuseUnknownKeys, tolerant, tolerantConfig } from './config.ts'
export { requireCore } from './core-version.ts'
export { emitSafely, parallelSafely, serialSafely, waterfallSafely, waterfallToEnd } from './hooks.ts'
export { KeyedQueue } from './keyed-queue.ts'
export { type Problem, problemsOf, reportProblem } from './problems.ts'
export { atShutdown } from './shutdown.ts'
export { type Feature, startFeature, startStoredFeature } from './start.ts'
export { finishesWithin, unloadSignal, until, withTimeout } from './waiting.ts'
