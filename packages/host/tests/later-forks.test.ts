import { expect, it, vi } from 'vitest'
import { seedOf, seedOptions } from '../src/log/seed.ts'

vi.mock('@deepseek-ai/dsh-session', () => ({ buildForkSeed: events => [...events, { type: 'turn/end' }] }))

it("tells DSH 0.2.2 how much of a fork's log is its parent's, without the events that close it", () => {
  const seed = seedOf({ snapshotEvents: () => [{ type: 'turn/start' }, { type: 'step/start' }] })
  expect(seedOptions(seed, { id: 'parent', inheritedEventCount: 0 })).toMatchObject({
    inheritedEventCount: 3,
    parentSource: { sessionId: 'parent', endSeq: 2 },
  })
})
