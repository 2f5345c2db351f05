// Undelivered messages, and which follow-ups answer a question.
import type { Context } from '@deepseek-ai/cordis'
import type { Message } from '@dsh-subagent-suite/delivery-channel'
import { openAgent } from '@dsh-subagent-suite/kit/agents'
import { contained, HarnessError, until } from '@dsh-subagent-suite/kit/plugin'
import { addCards, readCards } from '@dsh-subagent-suite/kit/unstable'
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
    const state = find(ctx, id)?.state
    if (state === 'pending') return undefined
    return state === 'dead' ? 'failed' : 'delivered'
  }
  return (await until(ctx, ['subagent-delivery/change'], outcome, AbortSignal.timeout(RETRY_PATIENCE_MS))) ?? 'waiting'
}

const answerMark = (messageId: string): string => `${messageId}:answer`

/** The first follow-up to a child that has asked something is the answer. */
export function markAnswers(ctx: Context): void {
  const asking = new Set<string>()
  const seen = new Set<string>()
  ctx.on('subagent-delivery/change', ({ id, from, to, purpose, state, sentAt }) => {
    if (state !== 'pending') return void seen.delete(id)
    if (seen.has(id)) return
    seen.add(id)
    if (purpose === 'question') asking.add(from.sessionId)
    if (purpose === 'follow-up' && asking.delete(to)) {
      contained('mark an answer', () => addCards(to, [{ id: answerMark(id), purpose: 'answer', sentAt }]))
    }
  })
}

/** When a child's questions were answered. Its parent's chat finds the calls by that. */
export const answerTimesOf = async (childId: string): Promise<number[]> =>
  [...(await readCards(childId)).values()].flatMap(({ purpose, sentAt }) => (purpose === 'answer' && sentAt) || [])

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
    return card && cards.has(answerMark(id)) ? { ...card, purpose: 'answer' } : (card ?? [])
  })
}
