import type { Context } from '@deepseek-ai/cordis'
import {
  type Journal,
  memoryJournal,
  memoryTable,
  openJournal,
  openTable,
  type Table,
} from '@dsh-subagent-suite/kit/storage'

const IF_LOST = 'Records that it lost are worked out from the session logs.'

/** Earlier releases kept the journal in a table, under this key. */
const OLD_KEY = 'changes'

/** The table and its journal are on disk together or not at all, since rows move from one to the other. */
export async function openRecords(ctx: Context): Promise<[Table, Journal]> {
  const [children, old] = await Promise.all([
    openTable(ctx, 'subagent_templates', 'children', IF_LOST),
    openTable(ctx, 'subagent_journal', 'journal', IF_LOST),
  ])
  try {
    const journal = children.file && old.file && (await openJournal(ctx, 'subagent_journal', IF_LOST))
    if (journal?.file) return [children, await takeOver(journal, old)]
  } finally {
    await old.close()
  }
  await children.close()
  return [memoryTable(), memoryJournal()]
}

/** Moves what an earlier release left in its journal. After a crash in between, it is moved again. */
async function takeOver(journal: Journal, old: Table): Promise<Journal> {
  // The two count as one file: damaged if either is, and absent only if both are.
  const file = old.file === 'damaged' || journal.file === 'absent' ? old.file : journal.file
  const changes = Object(old.get(OLD_KEY)) as object
  if (Object.keys(changes).length === 0) return { ...journal, file }
  await journal.append(changes)
  await old.delete(OLD_KEY)
  return { ...journal, file, entries: [...journal.entries, changes] }
}
