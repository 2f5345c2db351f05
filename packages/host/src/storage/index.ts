// Stored state under the DSH home.
export { dshHomePath, expandHomePath } from '../dsh.ts'
export { type Blobs, memoryBlobs, openBlobs } from './blobs.ts'
export { addCards, inheritCards, readCards } from './cards.ts'
export { asidePathOf } from './damage.ts'
export { type Journal, memoryJournal, openJournal } from './journal.ts'
export { keepsRecords } from './lasting.ts'
export { appendLines, isMissing, parseLines, readLines } from './lines.ts'
export { hasStorage, memoryTable, openTable, type Table } from './table.ts'
