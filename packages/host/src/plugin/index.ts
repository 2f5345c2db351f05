// A plugin's place in DSH: the profile, its config, and warnings.
export { type Disposer, HarnessError } from '../dsh.ts'
export { checkCalls } from './calls.ts'
export { rootOf, together } from './context.ts'
export { afterBoot, exitsWhenIdle, mountsStorage } from './profile.ts'
export { editable, liveConfig } from './settings.ts'
export { sharedSlot } from './shared.ts'
export { warnIfUntested } from './version.ts'
export { contained, inBackground, keepQuietAtShutdown, messageOf, warn } from './warnings.ts'
