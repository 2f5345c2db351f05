import { expect, it, vi } from 'vitest'
import { startCore } from './core.ts'
import { answer, turn } from './facts.ts'

it("sends each turn once, and counts it as reported only when the parent's log has it", async () => {
  const core = await startCore()
  const id = await core.spawn('scout')
  await core.logs(id, answer('One'))
  core.reporter.take(core.store.get(id), { number: 1, answers: ['One'], ending: { kind: 'completed' }, began: true })
  await core.logs(id, answer('Two'))

  expect(core.results()).toMatchObject([
    { to: 'top', text: 'One', key: 'turn:1', outcomeKind: 'answered', replayable: true },
    { text: 'Two', key: 'turn:2' },
  ])
  expect(core.store.get(id).reportedTurns).toBe(0)
  core.channel.deliverTo('top')
  expect(core.store.get(id).reportedTurns).toBe(2)
})

it('reports nothing of a stopped turn', async () => {
  const core = await startCore()
  const id = await core.spawn('scout')
  await core.logs(id, turn([], { kind: 'stopped' }))

  expect(core.results()).toEqual([])
  expect(core.store.get(id).reportedTurns).toBe(1)
})

it('tries again when the channel fails, and keeps the order', async () => {
  const core = await startCore()
  const id = await core.spawn('scout')
  core.channel.failures = 1
  await core.logs(id, [...answer('One'), ...answer('Two')])

  expect(core.templates.child(id).reporting).toBe(true)
  await vi.waitFor(() => expect(core.results().map(({ text }) => text)).toEqual(['One', 'Two']), 30_000)
})

it('cuts the body that a listener gave, but not its notes, and takes its outcome', async () => {
  const core = await startCore({ config: { maxResultChars: 5 } })
  core.ctx.on('subagent-templates/result', () => Promise.reject(new Error('faulty')))
  core.ctx.on('subagent-templates/result', (result, next) => {
    Object.assign(result, { text: 'Far too long', outcome: 'failed' }).notes.push('2 files changed')
    return next()
  })
  const id = await core.spawn('scout')
  await core.logs(id, answer('Hi'))

  expect(core.results()).toMatchObject([
    {
      outcome: 'failed',
      text: 'Far t',
      notes: [{ key: 'cut', data: { shown: 5, total: 12 } }, { text: '2 files changed' }],
    },
  ])
  expect(core.templates.child(id)).toMatchObject({ outcome: 'failed' })
})

it('has the channel store an unread result before its child is deleted', async () => {
  const core = await startCore()
  const id = await core.spawn('scout')
  await core.logs(id, answer('One'))
  await core.templates.delete(id)

  expect(core.results().map(({ key, replayable }) => [key, replayable])).toEqual([
    ['turn:1', true],
    ['turn:1', undefined],
  ])
})
