import type { Context } from '@deepseek-ai/cordis'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import type { Receipt, SubagentReceipts } from '@dsh-subagent-suite/receipts'
import type { Share, Spending } from './protocol.ts'

export function receiptsOf(ctx: Context): SubagentReceipts {
  const service = ctx.get('subagentReceipts')
  if (!service) throw new HarnessError('The receipts package is not loaded.', 'no-receipts')
  return service
}

function spentIn(receipts: readonly Receipt[]): Pick<Share, 'tokens' | 'cost'> {
  const models = receipts.flatMap(receipt => receipt.models)
  const priced = models.flatMap(({ dollars }) => dollars ?? [])
  const atLeast = priced.length < models.length
  return {
    tokens: models.reduce((sum, each) => sum + each.input + each.output + each.cacheRead + each.cacheWrite, 0),
    cost: { dollars: atLeast && priced.length === 0 ? undefined : priced.reduce((a, b) => a + b, 0), atLeast },
  }
}

export async function spendingOf(ctx: Context, sessionId: string): Promise<Spending | null> {
  const service = ctx.get('subagentReceipts')
  if (!service) return null
  const receipts = await service.receiptsOf(sessionId)
  const byParent = Map.groupBy(receipts, receipt => receipt.parentId)
  const store = ctx.subagentChildren
  const shares = receipts.flatMap(receipt => {
    const { id, spans } = receipt
    const record = store.get(id)
    return record ? { id, spans, ...spentIn(record.group ? (byParent.get(id) ?? []) : [receipt]) } : []
  })
  return { total: await service.totalOf(sessionId), shares }
}

export async function exportReceipts(ctx: Context, sessionId: string, format: string): Promise<string> {
  const service = receiptsOf(ctx)
  if (format === 'csv') return service.csvOf(sessionId)
  return JSON.stringify(
    { total: await service.totalOf(sessionId), receipts: await service.receiptsOf(sessionId) },
    null,
    2,
  )
}
