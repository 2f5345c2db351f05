// Undelivered messages, and the cards of delivered ones.
import type { Context } from '@deepseek-ai/cordis'
import type { Message } from '@dsh-subagent-suite/delivery-channel'
import { openAgent } from '@dsh-subagent-suite/kit/agents'
import { HarnessError, until } from '@dsh-subagent-suite/kit/plugin'
import { readCards } from '@dsh-subagent-suite/kit/unstable'
import { markId } from './marks.ts'
import type { Card, RetryOutcome } from './protocol.ts'

const RETRY_PATIENCE_MS = 10_000

const find = (ctx: Context, id: string): Message | undefined =>
  ctx.subagentDelivery.inspect().find(message => message.id === id)

export function letterOf(ctx: Context, id: string): Message {
  const message = find(ctx, id)
  if (!message) throw new HarnessError('This message has been delivered or dropped meanwhile.', 'no-message')
  return message
}

export async function retry(ctx: Context, id: string): Promise<RetryOutcome> {
  // Mail for a closed session would wait unseen until somebody opened it.
  await openAgent(ctx, letterOf(ctx, id).to)
  await ctx.subagentDelivery.retry(id)
  function outcome(): RetryOutcome | undefined {
    const { state, unread, wakes } = find(ctx, id) ?? {}
    if (state === 'pending') return unread && !wakes ? 'held' : undefined
    return state === 'dead' ? 'failed' : 'delivered'
  }
  return (await until(ctx, ['subagent-delivery/change'], outcome, AbortSignal.timeout(RETRY_PATIENCE_MS))) ?? 'waiting'
}

/** A call's result is asked for as `<call id>@<time>`. Its card was stored just before that time, and call ids can repeat. */
function cardOfCall(cards: Iterable<Card>, id: string): Card | undefined {
  const at = id.lastIndexOf('@')
  const [callId, returnedAt] = [id.slice(0, at), Number(id.slice(at + 1))]
  const card = [...cards].findLast(each => each.callId === callId && (each.sentAt ?? 0) <= returnedAt)
  return card && { ...card, id }
}

export async function cardsOf(sessionId: string, ids: readonly string[]): Promise<Card[]> {
  const cards = await readCards(sessionId)
  return ids.flatMap(id => {
    const card = cards.get(id) ?? cardOfCall(cards.values(), id)
    return card && cards.has(markId(id, 'answer')) ? { ...card, purpose: 'answer' } : (card ?? [])
  })
}
