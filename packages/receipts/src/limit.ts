// maxTreeCost. The core cuts children off at the limit; this warns before it, and refuses what cannot be priced.
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-subagent-suite/delivery-channel'
import { stopTurn } from '@dsh-subagent-suite/kit/agents'
import { beforeSending } from '@dsh-subagent-suite/kit/models'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import { keepNote } from '@dsh-subagent-suite/kit/tools'
import type { Books } from './books.ts'
import { noTokens } from './entries.ts'
import type { Request } from './prices.ts'
import { ID } from './protocol.ts'
import { showDollars } from './wording.ts'

async function requirePrice(books: Books, route: Pick<Request, 'provider' | 'model'>): Promise<void> {
  await books.loadPrices()
  if (books.price({ ...route, tokens: noTokens(), at: Date.now() }) !== undefined) return
  const mend = `The user can add it under prices on the subagent-receipts row: "${route.model}": {input, output}, in dollars for a million tokens`
  throw new HarnessError(`maxTreeCost is set, and the price of ${route.model} is unknown. ${mend}`, 'UNKNOWN_PRICE')
}

export function enforceLimit(ctx: Context, books: Books): void {
  const templates = ctx.subagentTemplates
  const limitText = (top: string): string => showDollars(books.limitOf(top) ?? 0)
  const spentLimit = (top: string): string | undefined =>
    books.limitStateOf(top) === 'spent' ? limitText(top) : undefined
  ctx.effect(() => templates.addBudget({ name: 'maxTreeCost', spentLimit }))

  ctx.effect(() =>
    templates.addListener('prepare', -90, async ({ request, route }) => {
      if (books.limitOf(books.topOf(request.parentId)) !== undefined) await requirePrice(books, route)
    }),
  )
  // A model can also come from a pick, a pool or a workflow, or be in use before the limit is set.
  ctx.on(
    'llm/stream',
    ({ sessionId, provider, model, purpose }, next) => {
      const top = sessionId && books.topOf(sessionId)
      if (purpose || !top || top === sessionId || books.limitOf(top) === undefined) return next()
      return (async function* () {
        await requirePrice(books, { provider, model })
        yield* next()
      })()
    },
    { global: true },
  )

  // The core does not know DSH's own subagents, which spend from the same sum.
  beforeSending(ctx, agent => {
    const top = books.topOf(agent.id)
    if (top !== agent.id && !templates.child(agent.id) && spentLimit(top)) stopTurn(agent, 'maxTreeCost')
  })

  keepNote(ctx, 'cost', ({ id }) => {
    if (books.topOf(id) !== id || books.limitOf(id) === undefined || books.ledgerOf(id).sessions().length === 0)
      return undefined
    const state = books.limitStateOf(id)
    if (state === 'near')
      return `Your subagents have spent over 80% of their ${limitText(id)} (maxTreeCost). Tell the user.`
    return state === 'spent'
      ? `Your subagents have spent their ${limitText(id)} (maxTreeCost), and rest. The user can raise it in the Subagents panel.`
      : undefined
  })
}

export async function setLimit(ctx: Context, books: Books, top: string, dollars: number | null): Promise<void> {
  if (dollars !== null && (!Number.isFinite(dollars) || dollars < 0))
    throw new HarnessError('Give the limit as a number of dollars, 0 or more.', 'INVALID_LIMIT')
  await books.loadPrices()
  const wasSpent = books.limitStateOf(top) === 'spent'
  books.add(top, { kind: 'limit', dollars })
  books.ledgerOf(top).flush()
  if (!wasSpent || books.limitStateOf(top) === 'spent') return
  const change = dollars === null ? 'removed maxTreeCost' : `raised maxTreeCost to ${showDollars(dollars)}`
  const text = `The user has ${change}. Message the subagents that were cut off or stopped, so that they go on.`
  const notes = [{ key: 'limitLifted', data: { dollars }, text: '' }]
  await ctx.subagentDelivery.send({ to: top, from: { sessionId: ID }, text, notes, bodyStart: text.length })
}
