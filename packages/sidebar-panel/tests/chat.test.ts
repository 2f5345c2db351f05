import { describe, expect, it } from 'vitest'
import { textOfLetter } from '../../delivery-channel/src/wording.ts'
import { childOf } from '../src/client/chat/delegation.ts'
import { readMessage } from '../src/client/chat/message.ts'

function roundTrip({ name, purpose, outcome, text }) {
  const logged = textOfLetter({ from: { sessionId: 's', name }, purpose, outcome, text })
  return readMessage({ source: { senderSessionId: 's', senderName: name, purpose }, text: logged })
}

describe('a message of the channel', () => {
  it.each(['scout', 'a" failed:\nb', '侦察\\', undefined])('loses its header and keeps its body, from %j', name => {
    for (const purpose of ['task', 'follow-up', 'question', 'result', 'notice', 'message']) {
      for (const text of ['', 'One:\n\ntwo.']) {
        expect(roundTrip({ name, purpose, text })).toEqual({ purpose, senderId: 's', senderName: name, body: text })
      }
    }
  })

  it('keeps how the work ended', () => {
    const outcome = 'failed ("no" route: 401)'
    expect(roundTrip({ name: 'scout', purpose: 'result', outcome, text: '' }).outcome).toBe(outcome)
  })

  it('is not read from text alone', () => {
    expect(readMessage({ source: { kind: 'user' }, text: 'subagent "scout" finished:\nDone' })).toBeUndefined()
    expect(readMessage({ source: { kind: 'subagent-settled', senderSessionId: 's' }, text: 'Done' })).toBeUndefined()
  })
})

describe('a subagent call', () => {
  const row = { name: 'scout', parentId: 'p', orphaned: false, createdAt: 15 }
  const call = { args: { name: 'scout' }, result: { calledAt: 10, returnedAt: 20 } }

  it('finds the child that it started', () => {
    expect(childOf(call, 'p', [{ ...row, parentId: 'q' }, { ...row, orphaned: true }, row])).toBe(row)
  })

  it('is not tied to an earlier or later child of that name', () => {
    expect(childOf(call, 'p', [{ ...row, createdAt: 5 }])).toBeUndefined()
    expect(childOf(call, 'p', [{ ...row, createdAt: 25 }])).toBeUndefined()
  })
})
