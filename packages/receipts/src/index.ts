import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-subagent-suite/delete-tools'
import { liveAgent } from '@dsh-subagent-suite/kit/agents'
import { readLogEvents } from '@dsh-subagent-suite/kit/log'
import { inBackground, requireCore, startFeature, tolerantConfig } from '@dsh-subagent-suite/kit/plugin'
import { Books } from './books.ts'
import { Config, readConfig } from './config.ts'
import { enforceLimit } from './limit.ts'
import { serveViews } from './panel.ts'
import { Recorder } from './recorder.ts'
import { addReceipt } from './result.ts'
import { serviceOf } from './service.ts'

export type * from './api.ts'
export { Config }

export const name = 'subagent-receipts'

export async function apply(ctx: Context, base: Config): Promise<void> {
  const needs = ['agents', 'systemPrompt', 'subagentTemplates', 'subagentDelivery']
  return startFeature(ctx, { name, needs, start: scope => start(scope, base) })
}

function start(ctx: Context, base: Config): void {
  requireCore(ctx.subagentTemplates, 4)
  const config = tolerantConfig(ctx, { role: name, schema: Config, base, read: readConfig })
  const books = new Books(ctx, config)
  // A limit has to hold from the first follow-up after a start.
  if (config().maxTreeCost) inBackground('load the prices of models', books.loadPrices())
  const recorder = new Recorder(ctx, books)
  enforceLimit(ctx, books)
  // Last, so that the receipt has the final outcome.
  ctx.effect(() =>
    ctx.subagentTemplates.addListener('result', 100, async result => {
      await addReceipt(ctx.subagentTemplates, books, result)
    }),
  )
  ctx.on('subagent-removal/erased', ({ sessionIds }) => books.forget(sessionIds))
  // A kill in the middle of an erase loses that event. The child is then deleted, with its log already gone.
  ctx.on('subagent-templates/removed', async ({ child: { id, group }, permanent }) => {
    const isGone = group ? permanent : !liveAgent(ctx, id) && !(await readLogEvents(ctx, id).catch(() => true))
    if (isGone) books.ledgerOf(books.topOf(id)).forget(new Set([id]))
  })
  const service = serviceOf(ctx, books, recorder)
  serveViews(ctx, service)
  ctx.provide('subagentReceipts', service)
}
