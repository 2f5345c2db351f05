// Past maxActiveSubagents, children wait their turn.
import { expect, it } from 'vitest'
import { delegate, occurrences, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'

useSettings({ 'subagent-templates': { maxActiveSubagents: 1, maxQueued: 3 } })

const answering = (name, after) => delegate(name, play({ after, text: `${name} is done` }))
const answersSeenBy = id => host.seenBy(id).match(/\w+(?= is done)/g)
const statesIn = top =>
  host.inside((ctx, id) => ctx.subagentTemplates.childrenOf(id).map(c => c.outcome ?? c.state), top)

it('starts them first in, first out, up to a bound, and lets them be listed, messaged, stopped, deleted and awaited', async () => {
  const top = await host.createSession()
  const { results } = await host.act(top, ...['a', 'b', 'c', 'd', 'e'].map(name => answering(name, 'first')))
  expect(results.map(result => /Started|Queued|maxQueued: 3/.exec(result)[0])).toEqual([
    'Started',
    'Queued',
    'Queued',
    'Queued',
    'maxQueued: 3',
  ])

  const steered = await host.act(
    top,
    use('message_subagent', { name: 'b', message: 'Mind the tests.' }),
    use('interrupt_subagent', { name: 'c' }),
    use('delete_subagent', { names: ['d'] }),
    answering('f'),
  )
  expect(steered.results[0]).toContain('Queued for "b"')
  const [listed] = (await host.act(top, use('list_subagents'))).results
  expect(listed.match(/^"\w": [^,]+/gm)).toEqual(['"a": working', '"b": queued', '"c": idle (stopped)', '"f": queued'])

  const waiting = host.act(top, use('wait_subagents'))
  host.cue('first')
  expect((await waiting).results[0]).toContain('Finished: "a", "b", "c", "f"')
  await host.settle()
  expect(answersSeenBy(top)).toEqual(['a', 'b', 'f'])
  expect(host.requestsOf(await host.childId(top, 'b'))[0].says('Mind the tests.')).toBe(true)

  await host.act(top, use('message_subagent', { name: 'c', message: 'Now.' }))
  await host.settle()
  expect(answersSeenBy(top)).toEqual(['a', 'b', 'f', 'c'])
})

it('queues a follow-up, while the service refuses unless it is asked to queue', async () => {
  const top = await host.createSession()
  const idle = await host.spawn(top, 'idle', 'Rest.')
  await host.settle()
  await host.spawn(top, 'busy', play({ after: 'second', text: 'busy is done' }))

  expect(await host.inside((ctx, id) => ctx.subagentTemplates.message(id, 'x').catch(error => error.code), idle)).toBe(
    'MAX_ACTIVE',
  )
  await host.act(top, use('message_subagent', { name: 'idle', message: play('idle is done') }))
  expect(await statesIn(top)).toEqual(['queued', 'working'])
  host.cue('second')
  await host.settle()
  expect(answersSeenBy(top)).toEqual(['busy', 'idle'])
})

it('does not hang on parents that wait for their own children', async () => {
  const top = await host.createSession()
  const middle = name =>
    delegate(
      name,
      play({ calls: ['x', 'y'].map(leaf => delegate(leaf, 'Work.', { run_in_background: false })) }, `${name} is done`),
    )
  await host.act(top, middle('a'), middle('b'))
  await host.settle()
  expect(answersSeenBy(top)).toEqual(['a', 'b'])
})

it('starts none after a stop', async () => {
  const top = await host.createSession()
  await host.act(top, answering('a', 'third'), answering('b'))
  await host.cancel(top)
  host.cue('third')
  await host.settle()
  await host.say(top, 'What now?')

  expect(await statesIn(top)).toEqual(['answered', 'stopped'])
  expect(host.seenBy(top)).toContain('will not report: ["b"]')
})

it('does not let a parent expect an answer to a queued follow-up that was stopped', async () => {
  const top = await host.createSession()
  await host.spawn(top, 'rested', 'Rest.')
  await host.settle()
  await host.spawn(top, 'busy', play({ after: 'fourth' }))
  await host.act(top, use('message_subagent', { name: 'rested', message: 'More.' }))
  await host.cancel(top)
  host.cue('fourth')
  await host.settle()

  const { results } = await host.act(top, use('wait_subagents', { names: ['rested'] }))
  expect(results[0]).toContain('expect no answer: "rested"')
})

it('keeps the queue across a kill, with the rights that a read-only parent has by then', async () => {
  const top = await host.createSession()
  const write = play({ calls: [use('write', { file_path: 'no.txt', content: 'x' })] }, 'c is done')
  await host.act(top, answering('a', 'never'), answering('b'), delegate('c', write))
  await host.restart('SIGKILL')
  await host.setPermission(top, 'read-only')
  await host.until((ctx, id) => ctx.subagentTemplates.childrenOf(id).every(child => child.outcome), top)
  await host.settle()

  expect(await statesIn(top)).toEqual(['died', 'answered', 'answered'])
  expect(answersSeenBy(top)).toEqual(['b', 'c'])
  expect(occurrences(host.seenBy(top), 'died with the host')).toBe(1)
  expect(host.requestsOf(await host.childId(top, 'c')).at(-1).results[0]).toContain('read-only')
})
