import { describe, expect, it } from 'vitest'
import { Ledger } from '../src/ledger.ts'
import { claim, discard, ENDINGS, insert, logged, turnEnd, turnStart } from './events.ts'

const ID = 'subagent-mail-1'
const claimed = [insert(0, ID), turnStart, claim(1)]

describe('a ledger', () => {
  it('follows a message from the inbox to the log', () => {
    const ledger = new Ledger([])
    const places = [...claimed, logged(ID)].map(event => (ledger.apply(event), ledger.trace(ID).place))
    expect(places).toEqual(['inbox', 'inbox', 'claimed', 'log'])
  })

  it.each([
    ['error', { failures: 1, stopped: false }],
    ['blocked', { failures: 1, stopped: false }],
    ['completed', { failures: 1, stopped: false }],
    ['stopped', { failures: 0, stopped: true }],
    ['tokenLimit', { failures: 0, stopped: true }],
    ['stepLimit', { failures: 0, stopped: false }],
    ['shutdown', { failures: 0, stopped: false }],
    ['crash', { failures: 0, stopped: false }],
  ])('reads a turn that claimed it, did not log it, and ended as %s', (ending, trace) => {
    const ledger = new Ledger([...claimed, turnEnd(ENDINGS[ending])])
    expect(ledger.trace(ID)).toEqual({ place: 'absent', dropped: false, ...trace })
  })

  it('remembers a stop that emptied the inbox, until a turn takes the message', () => {
    const ledger = new Ledger([turnStart, insert(0, ID), discard(0), turnEnd(ENDINGS.stopped)])
    expect(ledger.trace(ID).stopped).toBe(true)
    for (const event of claimed) ledger.apply(event)
    expect(ledger.trace(ID).stopped).toBe(false)
  })

  it('never goes back on a logged message', () => {
    const ledger = new Ledger([...claimed, logged(ID), ...claimed, turnEnd(ENDINGS.error)])
    expect(ledger.trace(ID).place).toBe('log')
  })

  it('reads each event once, so a look-up costs the same however long the log is', () => {
    const events = [...claimed, logged(ID)].map(event => Proxy.revocable(event, {}))
    const ledger = new Ledger(events.map(({ proxy }) => proxy))
    for (const { revoke } of events) revoke()
    expect([ledger.trace(ID).place, ledger.waiting()]).toEqual(['log', []])
  })
})

describe("a notice of DSH's own subagents", () => {
  const lost = [insert(0, 'native', { kind: 'subagent-settled' }), turnStart, claim(1), turnEnd(ENDINGS.error)]

  it('is handed out once when it is lost', () => {
    const ledger = new Ledger(lost)
    expect([ledger.takeLostNative().map(({ id }) => id), ledger.takeLostNative()]).toEqual([['native'], []])
  })

  it('is left alone if the conversation has moved on without it', () => {
    expect(new Ledger([...lost, turnStart, { type: 'step/start' }]).takeLostNative()).toEqual([])
  })

  it('is not lost when the channel takes it back', () => {
    const ledger = new Ledger([lost[0], discard(0)])
    ledger.tookBack('native')
    expect(ledger.takeLostNative()).toEqual([])
  })
})
