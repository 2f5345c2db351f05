import { expect, it } from 'vitest'
import { startCore } from './core.ts'
import { answer } from './facts.ts'

/** A reviewer that waits, and a writer that has the only working place. */
async function pipeline() {
  const core = await startCore({ config: { maxActiveSubagents: 1 } })
  core.ctx.on('subagent-templates/prepare', plan => {
    if (plan.request.name === 'review') plan.waitsFor = '"port"'
  })
  const review = await core.spawn('review')
  const port = await core.spawn('port')
  const mail = () => core.channel.inspect({ to: review }).map(({ text, wakes }) => [text, wakes])
  return { ...core, review, port, mail }
}

it('keeps a child waiting without a working place, then queues it with more of its task', async () => {
  const { templates, review, port, logs, mail, settle } = await pipeline()
  expect(templates.child(review)).toMatchObject({ state: 'queued', busy: true, waitsFor: '"port"' })
  expect(templates.factsOf(review)).toEqual([{ label: 'waits for', text: '"port"' }])
  expect(templates.child(port).state).toBe('working')

  await templates.startWaiting(review, 'Its result.')
  await settle()
  expect(templates.child(review).state).toBe('queued')
  await logs(port, answer('Done'))
  expect(mail()).toEqual([
    ['Work.', true],
    ['Its result.', true],
  ])
})

it('does not start a waiting child when a place comes free, nor for a follow-up', async () => {
  const { templates, review, port, logs, mail } = await pipeline()
  await logs(port, answer('Done'))
  await templates.message(review, 'Also this.')
  expect(mail().map(([, wakes]) => wakes)).toEqual([false, false])
})

it('tells the parent once of a skipped child, which can wait again and start', async () => {
  const { templates, review, port, logs, results, settle } = await pipeline()
  await templates.skipWaiting(review, '"port" failed.')
  await templates.skipWaiting(review, '"port" failed.')
  expect(results()).toMatchObject([{ to: 'top', outcomeKind: 'failed', text: 'It did not start: "port" failed.' }])
  expect(templates.child(review)).toMatchObject({ busy: false, outcome: 'failed', skipped: '"port" failed.' })
  expect(await templates.lastResult(review)).toMatchObject({ outcome: 'failed' })

  await templates.keepWaiting(review, '"port"')
  expect(templates.child(review).state).toBe('queued')
  await logs(port, answer('Done'))
  await templates.startWaiting(review)
  await settle()
  expect(templates.child(review).state).toBe('working')
})

it('starts a skipped child at a message from its parent', async () => {
  const { templates, review, port, logs, mail } = await pipeline()
  await logs(port, answer('Done'))
  await templates.skipWaiting(review, '"port" failed.')
  await templates.message(review, 'Go on anyway.')
  expect(mail().map(([, wakes]) => wakes)).toEqual([true, true])
})

it('keeps the task of a waiting child that is stopped, and does not start it', async () => {
  const { templates, review, mail, settle } = await pipeline()
  await templates.stop(review)
  expect(templates.child(review)).toMatchObject({ busy: false, outcome: 'stopped' })
  await templates.startWaiting(review)
  await settle()
  expect(mail()).toEqual([['Work.', false]])
})

it('lets a listener add to a follow-up, or refuse it', async () => {
  const { templates, ctx, review, mail } = await pipeline()
  ctx.on('subagent-templates/follow-up', followUp => {
    if (followUp.text === 'Bad.') throw new Error('Not now.')
    followUp.text += ' Your files are new.'
  })
  await expect(templates.message(review, 'Bad.')).rejects.toThrow('Not now.')
  await templates.message(review, 'Again.')
  expect(mail().map(([text]) => text)).toEqual(['Work.', 'Again. Your files are new.'])
})
