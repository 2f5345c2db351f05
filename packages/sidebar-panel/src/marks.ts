// What became of a follow-up, which its call's result cannot say. A mark is stored among the recipient's cards.
import type { Context } from '@deepseek-ai/cordis'
import type { Message } from '@dsh-subagent-suite/delivery-channel'
import { contained } from '@dsh-subagent-suite/kit/plugin'
import { addCards, readCards } from '@dsh-subagent-suite/kit/unstable'
import type { Mark } from './protocol.ts'

export const markId = (messageId: string, kind: Mark['kind']): string => `${messageId}:${kind}`

const mark = ({ id, to, sentAt }: Message, kind: Mark['kind']): void =>
  contained('mark a follow-up', () => addCards(to, [{ id: markId(id, kind), purpose: kind, sentAt }]))

/** The first follow-up to a child that has asked something is the answer. Returns a count of those taken back. */
export function markFollowUps(ctx: Context): () => number {
  const asking = new Set<string>()
  const seen = new Set<string>()
  let withdrawals = 0
  ctx.on('subagent-delivery/change', message => {
    const { id, from, to, purpose, state } = message
    if (state === 'withdrawn' && purpose === 'follow-up' && ctx.subagentTemplates.child(to)) {
      mark(message, 'withdrawn')
      withdrawals++
    }
    if (state !== 'pending') return void seen.delete(id)
    if (seen.has(id)) return
    seen.add(id)
    if (purpose === 'question') asking.add(from.sessionId)
    if (purpose === 'follow-up' && asking.delete(to)) mark(message, 'answer')
  })
  return () => withdrawals
}

/** The parent's chat finds the calls by their time. */
export const marksOf = async (childId: string): Promise<Mark[]> =>
  [...(await readCards(childId)).values()].flatMap(({ purpose: kind, sentAt = 0 }) =>
    kind === 'answer' || kind === 'withdrawn' ? { kind, sentAt } : [],
  )
