// Suite 0.1.0 put keys of its own into messages' sources, and DSH 0.2 refuses to migrate a log that has them.
export { type OldLogReader, repairLines, sessionIdIn } from './old-events.ts'
export { beforeOldLogRead, findOldLogs, mayBeOpen } from './old-logs.ts'
