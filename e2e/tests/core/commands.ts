// A child whose background command still runs has not finished, and a stop ends the command.
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'
import { occurrences, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { build, finish, waitsForCommand } from '../core-support.ts'

const templates = [
  { id: 'general', name: 'General', description: 'General' },
  { id: 'brief', name: 'Brief', description: 'Brief', commandWaitSeconds: 1 },
]
useSettings({ 'subagent-templates': { templates } })

const serve = { calls: [use('bash', { command: 'sleep 600', description: 'Serve', run_in_background: true })] }

const hasSaid = (id, text) =>
  host.until(
    (ctx, it) => {
      const last = ctx.get('sessions').get(it.id)?.deriveMessages().at(-1)
      return last?.role === 'assistant' && JSON.stringify(last).includes(it.text)
    },
    { id, text },
  )
const childOf = id => host.inside((ctx, id) => ctx.subagentTemplates.child(id), id)
const jobStates = id =>
  host.inside((ctx, id) => {
    const agent = ctx.agents.get(id)
    return [agent, id].flatMap(caller => ctx.get('jobs').list(caller)).map(({ status }) => status)
  }, id)

it('counts a child as working until its command ends, and reports once, with its answer after that', async () => {
  const top = await host.createSession()
  const child = await host.spawn(top, 'builder', play(build('one'), 'Started the build', 'The build passed'))
  await hasSaid(child, 'Started the build')
  expect(await childOf(child)).toMatchObject({ state: 'working' })

  const waited = host.act(top, use('wait_subagents'))
  finish('one')
  expect((await waited).transcript).toMatch(/"builder" answered:[^]*The build passed/)
  await host.settle()
  expect(occurrences(host.seenBy(top), '"builder" answered')).toBe(1)
})

it('lets a child that waits for its command read a follow-up', async () => {
  const top = await host.createSession()
  const child = await host.spawn(top, 'builder', play(build('two'), 'Waiting'))
  await hasSaid(child, 'Waiting')
  await host.act(top, use('message_subagent', { name: 'builder', message: play('Noted', 'Built') }))
  await hasSaid(child, 'Noted')
  expect(await childOf(child)).toMatchObject({ state: 'working' })
  finish('two')
  await host.settle()
  expect(host.seenBy(top)).toMatch(/"builder" answered:[^]*Built/)
})

it("waits for the command of a batch's item", async () => {
  const top = await host.createSession()
  const prompt = `{{item}}\n${play(build('three'), 'Waiting for the item', 'The item passed')}`
  await host.act(top, use('subagent', { name: 'batch', template: 'general', prompt, items: ['a'] }))
  await hasSaid(await host.childId(await host.childId(top, 'batch'), 'batch#1'), 'Waiting for the item')
  finish('three')
  await host.settle()
  expect(host.seenBy(top)).toContain('The item passed')
})

it('stops waiting for a command that never ends, says that it runs, and does not wait for it again', async () => {
  const top = await host.createSession()
  const child = await host.spawn(top, 'server', play(serve, 'It is up', 'I leave it on'), { template: 'brief' })
  await host.settle()
  expect(host.requestsOf(child).at(-1).inputs).toEqual([expect.stringMatching(/"sleep 600"[^]*job_output/)])
  expect(host.seenBy(top)).toMatch(/answered:\nIt is up[^]*still running[^\n]*"sleep 600"/)

  await host.act(top, use('message_subagent', { name: 'server', message: play('Still up') }))
  await host.settle()
  expect(host.requestsOf(child)).toHaveLength(4)
  expect(await jobStates(child)).toEqual(['running'])
  await host.cancel(top)
})

it.each([
  ['Stop', top => host.cancel(top)],
  ['Stop all', top => host.inside((ctx, id) => ctx.subagentTemplates.stopAll(id), top)],
])("ends an idle child's command at %s, and asks the model nothing", async (_, stop) => {
  const top = await host.createSession()
  const child = await host.spawn(top, 'server', play(serve, 'It is up'), { template: 'brief' })
  await host.settle()
  const requests = host.model.requests.length
  await stop(top)
  expect(await jobStates(child)).not.toContain('running')
  await host.until((ctx, id) => !ctx.subagentTemplates.child(id).commands, child)
  await host.settle()
  expect(host.model.requests).toHaveLength(requests)
})

it('ends what an idle child left running in its terminal at Stop, and gives it a shell again afterwards', async () => {
  const top = await host.createSession({ preset: 'minimal' })
  const run = command => ({ calls: [use('bash', { command })] })
  const holdLock = run('flock lock sleep 600 & until ! flock -n lock true; do sleep 0.1; done')
  const child = await host.spawn(top, 'server', play(holdLock, 'It is up'))
  await host.settle()
  const takeLock = (...flags) => promisify(execFile)('flock', [...flags, 'lock', 'true'], { cwd: host.project })
  await expect(takeLock('-n')).rejects.toThrow('Command failed')

  await host.cancel(top)
  await takeLock('-w', '30')

  // DSH notices that the shell has gone when the first command fails.
  await host.act(top, use('message_subagent', { name: 'server', message: play(run('true'), run('expr 6 \\* 7')) }))
  await host.settle()
  expect(host.requestsOf(child).at(-1).results.join()).toContain('42')
})

const schema = { type: 'object', properties: { state: { type: 'string' } }, required: ['state'] }
const submit = state => ({ calls: [use('submit_result', { state })] })

it('takes the typed answer that a child hands in after its command, and not the one before', async () => {
  const top = await host.createSession()
  const lines = play(build('five'), submit('building'), 'It passed', submit('passed'))
  await waitsForCommand(await host.spawn(top, 'typed', lines, { schema }))
  finish('five')
  await host.settle()
  expect(host.seenBy(top)).toContain('"typed" answered:\n{"state":"passed"}')
})

it('takes a child that is stopped while it waits for its command for stopped, not answered', async () => {
  const top = await host.createSession()
  const child = await host.spawn(top, 'builder', play(build('never'), 'Waiting'))
  await hasSaid(child, 'Waiting')
  await host.cancel(top)
  await host.settle()
  expect(await childOf(child)).toMatchObject({ outcome: 'stopped' })
  expect(await jobStates(child)).not.toContain('running')
})
