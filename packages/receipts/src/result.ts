// The receipt under a result.
import type { Result, SubagentTemplates } from '@dsh-subagent-suite/templates-core'
import type { ReceiptFact } from './api.ts'
import type { Books } from './books.ts'
import { commandsIn } from './calls.ts'
import { lastRuns, summaryOf } from './commands.ts'
import { type Entry, entriesOfTurn, Meter, runsIn, workIn } from './entries.ts'
import type { Ledger } from './ledger.ts'
import type { Pricer } from './prices.ts'
import { receiptLine } from './wording.ts'

const MAX_FILES = 20

/** `members` has the entries of each member of a group, and `started` the commands in the child's own log. */
export function factOf(
  price: Pricer,
  own: readonly Entry[],
  { members = [], started = [] }: { members?: readonly Entry[][]; started?: readonly string[] } = {},
): ReceiptFact {
  const entries = [...own, ...members.flat()]
  const { steps, files } = workIn(entries, false, 0)
  const { tokens, cost } = new Meter(price, entries).spending
  const ofMembers = members.map(each => lastRuns(runsIn(each)))
  return {
    ms: workIn(own, false, 0).ms,
    steps,
    tokens,
    cost,
    files: { total: files.length, listed: files.slice(0, MAX_FILES) },
    // One item's command says nothing of another's, so a batch only counts them.
    commands:
      members.length > 0 ? { ...summaryOf(ofMembers.flat()), listed: [] } : summaryOf(lastRuns(runsIn(own), started)),
  }
}

/** What each member of a group, and each of their descendants, has done since a given time. */
function entriesOfMembers(ledger: Ledger, groupId: string, since: number): Entry[][] {
  return ledger
    .descendantsOf(groupId)
    .map(id => ledger.entriesOf(id).filter(({ kind, at }) => kind !== 'phase' && at >= since))
}

export async function addReceipt(templates: SubagentTemplates, books: Books, result: Result): Promise<void> {
  const { child, turn, calls, addFact } = result
  const ledger = books.ledgerOf(books.topOf(child.id))
  const isMark = (entry: Entry): boolean => entry.kind === 'result' && entry.turn === turn
  const isMember = templates.child(child.parentId)?.group !== undefined
  if (!ledger.entriesOf(child.id).some(isMark)) books.add(child.id, { kind: 'result', turn })
  const own = entriesOfTurn(ledger.entriesOf(child.id), turn)
  const members = child.group && entriesOfMembers(ledger, child.id, own[0]?.at ?? 0)
  await books.loadPrices()
  const fact = factOf(books.price, own, { members, started: commandsIn(calls) })
  // The model reads one line for a whole batch. Each item's receipt is in the results file.
  addFact('receipt', fact, isMember ? undefined : receiptLine(fact))
}
