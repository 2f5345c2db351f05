import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-subagent-suite/delete-tools'
import { inBackground, requireCore, startFeature, tolerantConfig } from '@dsh-subagent-suite/kit/plugin'
import { liveAgent, readFacts } from '@dsh-subagent-suite/kit/unstable'
import type { Result } from '@dsh-subagent-suite/templates-core'
import { Books } from './books.ts'
import { Config, readConfig } from './config.ts'
import { type Entry, entriesOfTurn, Meter, workIn } from './entries.ts'
import { enforceLimit } from './limit.ts'
import { Recorder } from './recorder.ts'
import { serviceOf } from './service.ts'
import { receiptLine } from './wording.ts'

export type * from './api.ts'
export { Config }

export const name = 'subagent-receipts'

export async function apply(ctx: Context, base: Config): Promise<void> {
  const needs = ['agents', 'systemPrompt', 'subagentTemplates', 'subagentDelivery']
  return startFeature(ctx, { name, needs, start: scope => start(scope, base) })
}

function start(ctx: Context, base: Config): void {
  requireCore(ctx.subagentTemplates, 2)
  const config = tolerantConfig(ctx, { role: name, schema: Config, base, read: readConfig })
  const books = new Books(ctx, config)
  // A limit has to hold from the first follow-up after a start.
  if (config().maxTreeCost) inBackground('load the prices of models', books.loadPrices())
  const recorder = new Recorder(ctx, books)
  enforceLimit(ctx, books)
  ctx.on('subagent-templates/result', async (result, next) => {
    await next()
    await addReceipt(ctx, books, result)
  })
  ctx.on('subagent-removal/erased', ({ sessionIds }) => books.forget(sessionIds))
  // A kill in the middle of an erase loses that event. The child is then deleted, with its log already gone.
  ctx.on('subagent-templates/removed', async ({ child: { id, group }, permanent }) => {
    const isGone = group ? permanent : !liveAgent(ctx, id) && !(await readFacts(ctx, id).catch(() => true))
    if (isGone) books.ledgerOf(books.topOf(id)).forget(new Set([id]))
  })
  ctx.provide('subagentReceipts', serviceOf(ctx, books, recorder))
}

/** A batch gets one line for all its items, which get none. */
async function addReceipt(ctx: Context, books: Books, { child, turn, notes }: Result): Promise<void> {
  if (ctx.subagentTemplates.child(child.parentId)?.group) return
  const ledger = books.ledgerOf(books.topOf(child.id))
  const isMark = (entry: Entry): boolean => entry.kind === 'result' && entry.turn === turn
  if (!ledger.entriesOf(child.id).some(isMark)) books.add(child.id, { kind: 'result', turn })
  const own = entriesOfTurn(ledger.entriesOf(child.id), turn)
  const isMember = ([first]: readonly Entry[]): boolean => first?.kind === 'joined' && first.parentId === child.id
  const ofMembers = child.group
    ? ledger
        .sessions()
        .map(id => ledger.entriesOf(id))
        .filter(isMember)
        .flat()
    : []
  const entries = [...own, ...ofMembers.filter(({ kind, at }) => kind !== 'phase' && at >= (own[0]?.at ?? 0))]
  await books.loadPrices()
  const work = { ...workIn(entries, false, 0), ms: workIn(own, false, 0).ms }
  notes.push(receiptLine(work, new Meter(books.price, entries).spending))
}
