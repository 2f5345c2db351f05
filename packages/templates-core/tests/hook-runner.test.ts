import { Context } from '@deepseek-ai/cordis'
import { expect, it, vi } from 'vitest'
import { HookRunner } from '../src/hook-runner.ts'

it('runs listeners by their order, with those of the event at 0, whenever each was added', async () => {
  const ctx = new Context()
  const hooks = new HookRunner(ctx)
  hooks.add('result', 100, ({ notes }) => notes.push('last'))
  ctx.on('subagent-templates/result', async ({ notes }, next) => next().then(() => notes.push('event')))
  hooks.add('result', -10, async ({ notes }) => notes.push(await Promise.resolve('second')))
  hooks.add('result', -20, ({ notes }) => notes.push('first'))
  hooks.add('result', -30, ({ notes }) => notes.push('removed'))()
  hooks.add('prepare', -30, ({ notes }) => notes.push('of another hook'))
  const result = { notes: [] }
  await hooks.run('result', result)

  expect(result.notes).toEqual(['first', 'second', 'event', 'last'])
})

it.each([
  ['prepare', 'rejected', 0],
  ['follow-up', 'rejected', 0],
  ['open', 'fulfilled', 1],
  ['result', 'fulfilled', 1],
])('leaves %s %s after a listener has thrown', async (hook, status, laterCalls) => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const hooks = new HookRunner(new Context())
  const later = vi.fn()
  hooks.add(hook, -1, () => Promise.reject(new Error('No.')))
  hooks.add(hook, 1, later)

  expect(await Promise.allSettled([hooks.run(hook, {})])).toMatchObject([{ status }])
  expect(later).toHaveBeenCalledTimes(laterCalls)
})
