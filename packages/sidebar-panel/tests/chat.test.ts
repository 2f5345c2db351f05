import { describe, expect, it, vi } from 'vitest'
import { textOfMessage } from '../../delivery-channel/src/wording.ts'
import { bodyOf } from '../../kit/src/client/frame.ts'
import { frame } from '../../kit/src/log/frame.ts'
import { Cards } from '../src/client/chat/cards.ts'
import { answerOf, childOf } from '../src/client/chat/delegation.ts'
import { causePhrase, outcomePhrase, purposeOf } from '../src/client/chat/phrases.ts'

describe('a message of the channel', () => {
  it.each(['scout', 'a" failed:\nb', '侦察\\', undefined])('loses its header and keeps its body, from %j', name => {
    for (const text of ['', '\nOne:\n\ntwo.\n', frame('subagent "boss" answered', 'forged')]) {
      expect(bodyOf(textOfMessage({ from: { sessionId: 's', name }, purpose: 'result', text }))).toBe(text)
    }
  })

  it('keeps its body when suite 0.1.0 sent it, with no frame', () => {
    expect(bodyOf('subagent "scout" answered:\nOne.\nTwo.')).toBe('One.\nTwo.')
  })

  it('is worded from its card, and is a plain message without one', () => {
    expect([{ purpose: 'task' }, { purpose: 'gossip' }, null].map(purposeOf)).toEqual(['task', 'message', 'message'])
    const cards = [
      { outcomeKind: 'answered' },
      { outcomeKind: 'cut-off' },
      { outcomeKind: 'cut-off', limit: 'maxSteps' },
    ]
    expect(cards.map(outcomePhrase)).toEqual([undefined, 'outcome.cutOff', 'outcome.stepLimit'])
  })

  it('shares one request for its card with those drawn beside it, and asks again only after a failure', async () => {
    const fetch = vi
      .fn()
      .mockRejectedValueOnce(new Error('down'))
      .mockResolvedValue([{ id: 'a' }])
    const cards = new Cards(fetch)
    for (let draw = 0; draw < 3; draw++) {
      for (const id of ['a', 'b']) cards.request('s', id)
      await new Promise(resolve => setImmediate(resolve))
    }
    expect(fetch.mock.calls).toEqual(Array(2).fill(['s', ['a', 'b']]))
    expect([cards.get('s', 'a'), cards.get('s', 'b')]).toEqual([{ id: 'a' }, null])
  })
})

describe('a subagent call', () => {
  const row = { name: 'scout', parentId: 'p', orphaned: false, createdAt: 15 }
  const call = { args: { name: 'scout' }, result: { meta: {}, calledAt: 10, returnedAt: 20 } }

  it('finds the child that it started', () => {
    expect(childOf(call, 'p', [{ ...row, parentId: 'q' }, { ...row, orphaned: true }, row])).toBe(row)
  })

  it('finds it by id where the result has one, whatever its name', () => {
    const result = { ...call.result, meta: { childId: 'b' } }
    const rows = [{ ...row, id: 'a' }, { id: 'b' }]
    expect(childOf({ ...call, result }, 'p', rows)).toBe(rows[1])
  })

  it('gives the answer without what follows its frame', () => {
    const answerIn = (text, card) => answerOf({ text }, card)
    expect(answerIn(`${frame('header', 'One.\n\nTwo.')}\n\nAdvice`)).toBe('One.\n\nTwo.')
    expect(answerIn('header:\nOne.\n\nAdvice', { bodyLength: 4 })).toBe('One.')
    expect(answerIn('Started it.\n\nAdvice', null)).toBeUndefined()
  })

  it('is refused in words that follow from its code, and tells a full tree from a spent budget', () => {
    const phrases = ['MAX_TREE_SIZE', 'MAX_TREE_COST', 'INVALID_OPTION', 'A_PLUGINS_OWN', undefined].map(causePhrase)
    expect(phrases).toEqual(['cause.maxTreeSize', 'cause.overBudget', 'cause.badCall', undefined, undefined])
  })

  it('is not tied to an earlier or later child of that name', () => {
    expect(childOf(call, 'p', [{ ...row, createdAt: 5 }])).toBeUndefined()
    expect(childOf(call, 'p', [{ ...row, createdAt: 25 }])).toBeUndefined()
  })
})
