// The server half of the views in the panel.
import type { Context } from '@deepseek-ai/cordis'
import { type CallHandler, servePanel, textIn } from '@dsh-subagent-suite/kit/web'
import type { Receipt, SubagentReceipts } from './api.ts'
import { type Calls, ID, type Share, type TreeSpending } from './protocol.ts'

function spentIn(receipts: readonly Receipt[]): Pick<Share, 'tokens' | 'cost'> {
  const models = receipts.flatMap(receipt => receipt.models)
  const priced = models.flatMap(({ dollars }) => dollars ?? [])
  const atLeast = priced.length < models.length
  return {
    tokens: models.reduce((sum, each) => sum + each.input + each.output + each.cacheRead + each.cacheWrite, 0),
    cost: { dollars: atLeast && priced.length === 0 ? undefined : priced.reduce((a, b) => a + b, 0), atLeast },
  }
}

async function spendingOf(ctx: Context, service: SubagentReceipts, topId: string): Promise<TreeSpending> {
  const receipts = await service.receiptsOf(topId)
  const byParent = Map.groupBy(receipts, receipt => receipt.parentId)
  const below = (id: string): Receipt[] => (byParent.get(id) ?? []).flatMap(each => [each, ...below(each.id)])
  const shares: TreeSpending['shares'] = {}
  for (const receipt of receipts) {
    const { id, spans } = receipt
    const child = ctx.subagentTemplates.child(id)
    if (child) shares[id] = { spans, ...spentIn(child.group ? below(id) : [receipt]) }
  }
  return { total: await service.totalOf(topId), shares }
}

const callsOf = (service: SubagentReceipts): Record<keyof Calls, CallHandler> => ({
  async exportReceipts(input) {
    const id = textIn(input, 'sessionId')
    if (textIn(input, 'format') === 'csv') return service.csvOf(id)
    return JSON.stringify({ total: await service.totalOf(id), receipts: await service.receiptsOf(id) }, null, 2)
  },
  setLimit: input => service.setLimit(textIn(input, 'sessionId'), input.dollars as number | null),
  members: input => service.membersOf(textIn(input, 'groupId')),
})

export function serveViews(ctx: Context, service: SubagentReceipts): void {
  const changed = servePanel(ctx, {
    id: ID,
    calls: callsOf(service),
    rowData: childId => service.activityOf(childId),
    treeData: topId => spendingOf(ctx, service, topId),
  })
  ctx.on('subagent-receipts/change', changed)
}
