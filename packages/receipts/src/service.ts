import type { Context } from '@deepseek-ai/cordis'
import type { Receipt, SubagentReceipts } from './api.ts'
import type { Books } from './books.ts'
import { ERASED, Meter, workIn } from './entries.ts'
import { setLimit } from './limit.ts'
import type { Recorder } from './recorder.ts'
import { csvOf } from './wording.ts'

export function serviceOf(ctx: Context, books: Books, recorder: Recorder): SubagentReceipts {
  const templates = ctx.subagentTemplates

  function receiptOf(top: string, id: string): Receipt {
    const entries = books.ledgerOf(top).entriesOf(id)
    const { parentId = top, name = '', native } = entries.find(entry => entry.kind === 'joined') ?? {}
    const child = templates.child(id)
    const kind = id === ERASED ? 'erased' : native ? 'native' : 'child'
    const work = workIn(entries, child?.busy ?? false, Date.now())
    return {
      id,
      parentId,
      name,
      kind,
      deleted: kind !== 'native' && !child,
      ...work,
      ...new Meter(books.price, entries).spending,
    }
  }

  async function receiptsOf(sessionId: string): Promise<Receipt[]> {
    const top = books.topOf(sessionId)
    const ids = books
      .ledgerOf(top)
      .sessions()
      .filter(id => id !== top)
    if (ids.length > 0) await books.loadPrices()
    return ids.map(id => receiptOf(top, id))
  }

  return {
    async totalOf(sessionId) {
      const topId = books.topOf(sessionId)
      const ledger = books.ledgerOf(topId)
      await books.loadPrices()
      const { cost, ...spending } = ledger.spending(books.price)
      const uncountedTokens = Math.max(0, templates.treeTokens(topId) - ledger.childTokens)
      const limit = books.limitOf(topId)
      const limits = limit === undefined ? {} : { limit, limitState: books.limitStateOf(topId) }
      return {
        topId,
        ...spending,
        cost: { ...cost, atLeast: cost.atLeast || uncountedTokens > 0 },
        uncountedTokens,
        ...limits,
      }
    },
    receiptsOf,
    async membersOf(groupId) {
      const top = books.topOf(groupId)
      await books.loadPrices()
      const ledger = books.ledgerOf(top)
      return ledger.childrenOf(groupId).map(id => {
        const { name, spans } = receiptOf(top, id)
        const entries = [id, ...ledger.descendantsOf(id)].flatMap(each => ledger.entriesOf(each))
        const { tokens, cost } = new Meter(books.price, entries).spending
        return { id, name, spans, tokens, cost }
      })
    },
    csvOf: async sessionId => csvOf(await receiptsOf(sessionId)),
    activityOf: id => recorder.activityOf(id),
    setLimit: (sessionId, dollars) => setLimit(ctx, books, books.topOf(sessionId), dollars),
  }
}
