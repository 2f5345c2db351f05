import { describe, expect, it } from 'vitest'
import { InboxTracker } from '../src/inbox-tracker.ts'
import { claim, discard, ENDINGS, logEventsIn, insert, logged, turnEnd, turnStart } from './events.ts'

const ID = 'subagent-mail-1'
const claimed = [insert(0, ID), turnStart, claim(1)]
const trackerOf = events => new InboxTracker(logEventsIn(events))

describe('a tracker', () => {
  it('follows a message from the inbox to the log', () => {
    const tracker = trackerOf([])
    const places = logEventsIn([...claimed, logged(ID)]).map(
      event => (tracker.apply(event), tracker.statusOf(ID).place),
    )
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
    const tracker = trackerOf([...claimed, turnEnd(ENDINGS[ending])])
    expect(tracker.statusOf(ID)).toEqual({ place: 'absent', dropped: false, ...trace })
  })

  it('remembers a stop that emptied the inbox, until a turn takes the message', () => {
    const tracker = trackerOf([turnStart, insert(0, ID), discard(0), turnEnd(ENDINGS.stopped)])
    expect(tracker.statusOf(ID).stopped).toBe(true)
    for (const event of logEventsIn(claimed)) tracker.apply(event)
    expect(tracker.statusOf(ID).stopped).toBe(false)
  })

  it('never goes back on a logged message', () => {
    const tracker = trackerOf([...claimed, logged(ID), ...claimed, turnEnd(ENDINGS.error)])
    expect(tracker.statusOf(ID).place).toBe('log')
  })

  it('reads each event once, so a look-up costs the same however long the log is', () => {
    const events = logEventsIn([...claimed, logged(ID)]).map(event => Proxy.revocable(event, {}))
    const tracker = new InboxTracker(events.map(({ proxy }) => proxy))
    for (const { revoke } of events) revoke()
    expect([tracker.statusOf(ID).place, tracker.waiting()]).toEqual(['log', []])
  })
})

describe("a notice of DSH's own subagents", () => {
  const lost = [insert(0, 'native', { kind: 'subagent-settled' }), turnStart, claim(1), turnEnd(ENDINGS.error)]

  it('is handed out once when it is lost', () => {
    const tracker = trackerOf(lost)
    expect([tracker.takeLostNative().map(({ id }) => id), tracker.takeLostNative()]).toEqual([['native'], []])
  })

  it('is left alone if the conversation has moved on without it', () => {
    expect(trackerOf([...lost, turnStart, { type: 'step/start' }]).takeLostNative()).toEqual([])
  })

  it('is not lost when the channel takes it back', () => {
    const tracker = trackerOf([lost[0], discard(0)])
    tracker.tookBack('native')
    expect(tracker.takeLostNative()).toEqual([])
  })
})
