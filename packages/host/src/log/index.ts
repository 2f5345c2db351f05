// Session logs. Only this part knows DSH's event format.
export { type Session, type UserMessage } from '../dsh.ts'
export { finalFateOfCall, positionOfCall, readFateOfCall } from './calls.ts'
export { lastCompactionOf } from './compaction.ts'
export { type Ending } from './endings.ts'
export { flushLog } from './events.ts'
export { type LogEvent, type InboxChange, trackPrompts, type Usage } from './log-event.ts'
export {
  asContent,
  handOver,
  inboxOf,
  isFromUser,
  isJobNotice,
  isNativeNotice,
  relayMessage,
  takeBack,
  textOf,
} from './messages.ts'
export { lastOffered, lastOfferedTools } from './prompt.ts'
export { logEventsOf, onLogEvent, onLogEventOf, readLogEvents } from './read.ts'
export { inheritReview, isGranted, isPlanning, onRightsChange, type Rights, rightsOf, type Sandbox } from './rights.ts'
export { isSuiteMessageId, MESSAGE_ID_PREFIX, senderOf } from './sender.ts'
export { hasImages, type Images, latestImages } from './images.ts'
export { hasMadeRequest, logLengthOf, type Seed, seedOf } from './seed.ts'
export { CHILD_ID_PREFIX, isChildId } from '../child-id.ts'
export { type ChildOrigin, readOrigin, storedHeaders, whenLogsOpen } from './origin.ts'
export { isMoveNote } from './step-notes.ts'
export { type Step, stepOf } from './step.ts'
