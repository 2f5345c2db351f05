// What a session has logged, and the messages that wait for it, in one form for every release of DSH.
export {
  inboxOf,
  isFromUser,
  type LogEvent,
  logEventsOf,
  onLogEvent,
  onLogEventOf,
  readLogEvents,
  senderOf,
  type Session,
  type Step,
  stepOf,
  textOf,
} from '@dsh-subagent-suite/host/log'
export { frame } from './frame.ts'
