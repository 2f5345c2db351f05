// A turn that goes on too long rests, and ends in a report.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { call, delegate } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { template } from '../core-support.ts'

const templates = [
  template('general'),
  template('short', { maxSteps: 2 }),
  template('patient', { maxRepeats: 15 }),
  template('typed', { maxSteps: 2, schema: { type: 'object', properties: { n: { type: 'integer' } } } }),
  template('timed', { maxMinutes: 0.03 }),
]
useSettings({ 'subagent-templates': { templates } })

/** Runs a child that gives `step(n)` for as long as it has tools, and `last` when it has none. */
async function run(templateId, step, last = 'Half is done') {
  const top = await host.createSession()
  const own = () => requests().filter(({ sessionId }) => sessionId !== top)
  const since = host.model.requests.length
  const requests = () => host.model.requests.slice(since)
  host.model.script = ({ sessionId, says, toolNames }) => {
    if (says('Go on.'))
      return sessionId === top ? call('message_subagent', { name: 'c', message: 'Go on.' }) : 'Finished'
    if (sessionId === top) return says('Begin.') ? { calls: [delegate('c', 'Work.', { template: templateId })] } : 'ok'
    if (own().length > 40) return 'No bound held'
    return toolNames.length > 0 ? step(own().length) : last
  }
  await host.say(top, 'Begin.')
  return { top, own, heard: () => requests().findLast(({ sessionId }) => sessionId === top).transcript }
}

const missing = () => call('read', { file_path: 'missing.txt' })

it('rests a child that repeats a failing call, with its report, and goes on at a follow-up', async () => {
  const { top, own, heard } = await run('general', missing)
  expect(own().length).toBeLessThanOrEqual(30)
  expect(own().at(-1).inputs.join()).toContain('what is left')
  expect(heard()).toMatch(/"c" was cut off .*\(maxRepeats\):\n[^]*Half is done/)

  await host.say(top, 'Go on.')
  expect(own().at(-1).toolNames).toEqual(own()[0].toolNames)
  expect(heard()).toContain('"c" answered:\nFinished')
})

it('takes a command that exits with an error for a failing call, and lets a template raise the bound', async () => {
  const { own, heard } = await run('patient', n => call('bash', { command: 'false', description: `Try ${n}` }))
  expect(own()).toHaveLength(17)
  expect(heard()).toContain('(maxRepeats)')
})

it.each([
  ['a tool that it does not have', () => call('Read', { path: 'a' })],
  ['wrong arguments', () => call('read', { path: 'a' })],
])('rests a child that repeats %s', async (_, step) => {
  const { own, heard } = await run('general', step)
  expect(own()).toHaveLength(12)
  expect(heard()).toContain('(maxRepeats)')
})

it('is cut off, with its report, though it owes a typed answer', async () => {
  const { own, heard } = await run('typed', () => call('get_goal'))
  expect(own()).toHaveLength(3)
  expect(heard()).toMatch(/\(maxSteps\):\n[^]*Half is done/)
})

it('names the bound though the provider refuses the request without tools', async () => {
  const { heard } = await run('short', () => call('get_goal'), { status: 400, text: 'toolConfig must be defined' })
  expect(heard()).toContain('(maxSteps)')
})

it('runs no call of the last request', async () => {
  const write = { text: 'One more', ...call('write', { file_path: 'late.txt', content: 'x' }) }
  const { own, heard } = await run('short', () => call('get_goal'), write)
  expect(own()).toHaveLength(3)
  expect(heard()).toMatch(/\(maxSteps\):\n[^]*One more/)
  expect(existsSync(join(host.project, 'late.txt'))).toBe(false)
})

it.each([
  ['a command that it is in', () => call('bash', { command: 'sleep 600', description: 'Build', timeoutMs: 600_000 })],
  [
    'one that it waits for',
    n => (n === 1 ? call('bash', { command: 'sleep 600', description: 'Build', run_in_background: true }) : 'Waiting'),
  ],
])('at maxMinutes, ends %s, and asks for a report', async (_, step) => {
  const { own, heard } = await run('timed', step)
  expect(own().at(-1).toolNames).toEqual([])
  expect(heard()).toMatch(/\(maxMinutes\):\n[^]*Half is done/)
  expect(heard()).not.toContain('still running')
})

it('rests any turn at the maxSteps of the row, though its calls succeed', async () => {
  await host.configure('subagent-templates', { maxSteps: 20 })
  const { own, heard } = await run('general', () => call('get_goal'))
  expect(own()).toHaveLength(21)
  expect(heard()).toMatch(/\(maxSteps\):\n[^]*Half is done/)
})
