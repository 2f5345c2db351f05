import { describe, expect, it } from 'vitest'
import { decide, planHandover } from '../src/policy.ts'

describe('decide', () => {
  it.each([
    ['deliver', 'is new', {}, {}],
    ['deliver', 'is in the inbox', {}, { place: 'inbox' }],
    ['deliver', 'failed three times', {}, { failures: 3 }],
    ['deliver', 'was retried after it died', { forgiven: 4 }, { failures: 7 }],
    ['give-up', 'failed four times', {}, { failures: 4 }],
    ['give-up', 'failed four more times after a retry', { forgiven: 4 }, { failures: 8 }],
    ['settle', 'is logged, whatever came before', { purpose: 'task' }, { place: 'log', stopped: true, failures: 9 }],
    ['wait', 'a turn holds', {}, { place: 'claimed', failures: 9 }],
    ['withdraw', 'is a task from before a stop', { purpose: 'task' }, { stopped: true }],
    ['withdraw', 'is a follow-up from before a stop', { purpose: 'follow-up' }, { stopped: true }],
    ['hold', 'is a result from before a stop', { purpose: 'result' }, { stopped: true }],
    ['hold', 'is a question from before a stop', { purpose: 'question' }, { stopped: true }],
    ['hold', 'should wake nobody', { wake: false }, {}],
    ['hold', 'a closing agent dropped', {}, { dropped: true }],
  ])('says %s for a message that %s', (verdict, _, message, trace) => {
    const unseen = { place: 'absent', failures: 0, stopped: false, dropped: false }
    expect(decide({ purpose: 'message', wake: true, ...message }, { ...unseen, ...trace })).toBe(verdict)
  })
})

describe('planHandover', () => {
  const missing = id => ({ message: { id, wake: true }, inInbox: false, wakes: true })
  const waiting = id => ({ message: { id }, inInbox: true, wakes: true })
  const held = id => ({ message: { id }, inInbox: false, wakes: false })

  it.each([
    ['wakes an idle recipient with all its mail', 'idle', [held('a'), missing('b')], 'ab', true],
    ['leaves an idle recipient alone for held mail', 'idle', [held('a')], '', false],
    ['sends the last message again to wake for a full inbox', 'idle', [waiting('a'), waiting('b')], 'b', true],
    ['gives held mail to a working recipient', 'working', [waiting('a'), held('b')], 'b', false],
    ['lets nothing overtake a message that is sent again', 'working', [missing('a'), waiting('b')], 'ab', false],
    ['has nothing to do when all is in the inbox', 'working', [waiting('a')], '', false],
    ['keeps held mail from prolonging a last reply', 'replying', [held('a')], '', false],
    ['sends held mail along with one that prolongs the reply', 'replying', [held('a'), missing('b')], 'ab', false],
    ['waits for a cancelled turn to end', 'stopping', [missing('a')], '', false],
  ])('%s', (_, activity, queue, moved, wake) => {
    const plan = planHandover(queue, activity)
    expect([plan.moves.map(({ message }) => message.id).join(''), plan.wake]).toEqual([moved, wake])
  })
})
