// Stored state under the DSH home.
export { dshHomePath, expandHomePath, hasStorage } from '@dsh-subagent-suite/host/storage'
export { type Blobs, memoryBlobs, openBlobs } from './blobs.ts'
export { asidePathOf } from './damage.ts'
export { type Journal, memoryJournal, openJournal } from './journal.ts'
export { appendLines, isMissing, parseLines, readLines } from './lines.ts'
export { keepsRecords } from './owner.ts'
export { replaceFile, replaceFileSync } from './replace.ts'
export { memoryTable, openTable, type Table } from './table.ts'
