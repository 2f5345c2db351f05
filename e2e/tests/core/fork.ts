// context: 'fork'. The child starts from its parent's conversation.
import { expect, it } from 'vitest'
import { DEFAULT_MODEL, DSH, occurrences, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { firstOf, fork, parentWithHistory, PIXEL } from '../core-support.ts'

useSettings({
  'llm-deepseek': {
    models: [
      { id: DEFAULT_MODEL, inputModalities: ['text', 'image'] },
      { id: 'blind' },
      { id: 'tiny', contextWindow: 500 },
    ],
  },
})

const childrenOf = id => host.inside((ctx, it) => ctx.subagentTemplates.childrenOf(it), id)

it('gives five forks of one step the conversation, and counts none of it as theirs', async () => {
  const parent = await parentWithHistory()
  await host.spawn(parent, 'earlier', play('Earlier result'))
  await host.settle()
  const names = ['a', 'b', 'c', 'd', 'e']
  await host.act(
    parent,
    ...names.map(name => fork(name, play({ calls: [use('list_subagents')] }, `Fork ${name} is done`))),
  )
  await host.settle()

  for (const name of names) {
    const first = await firstOf(parent, name)
    expect(occurrences(first.transcript, 'answered:\nEarlier result')).toBe(1)
    expect(first.results).toHaveLength(5)
    expect(first.says(`You are now subagent "${name}"`)).toBe(true)
    expect(
      host
        .requestsOf(first.sessionId)
        .map(({ results }) => results.at(-1))
        .slice(1),
    ).toEqual(['(no subagents)'])
    expect(occurrences(host.seenBy(parent), `subagent "${name}" answered:\nFork ${name} is done`)).toBe(1)
  }
  expect(host.seenBy(parent).match(/subagent "\w+" \w+:/g)).toHaveLength(6)
  expect((await childrenOf(parent)).map(({ tokens }) => tokens)).toEqual([2, 4, 4, 4, 4, 4])
})

it("starts with its parent's last request, unchanged", async () => {
  const parent = await parentWithHistory()
  await host.act(parent, fork('twin', 'Go.'))
  const { body } = await firstOf(parent, 'twin')
  const last = host.requestsOf(parent)[1].body
  await host.settle()

  expect(body.messages.slice(0, last.messages.length)).toEqual(last.messages)
  expect(body.system).toEqual(last.system)
})

it('forks a child, and a parent that was compacted', async () => {
  const parent = await host.createSession()
  await host.say(parent, play({ text: 'Long ago. ', repeat: 2000 }))
  await host.say(parent, play('Lately.'))
  const script = host.model.script
  host.model.script = () => 'In short: it began long ago.'
  await host.command(parent, '/compact')
  await host.settle()
  host.model.script = script
  const child = await host.spawn(
    parent,
    'child',
    play({ text: 'I am the child.', calls: [fork('leaf', play('From the leaf'))] }),
    { context: 'fork' },
  )
  await host.settle()

  const { transcript } = await firstOf(child, 'leaf')
  expect(transcript).toMatch(/In short: it began long ago[^]*I am the child[^]*You are now subagent "leaf"/)
  expect(transcript).not.toContain('Long ago. Long ago.')
  expect(occurrences(host.seenBy(child), 'answered:\nFrom the leaf')).toBe(1)
})

it('refuses a history that the model cannot take, and keeps images', async () => {
  const parent = await host.createSession()
  const calls = [
    fork('sees', 'Look.'),
    fork('small', 'Look.', { model: 'tiny' }),
    fork('blind', 'Look.', { model: 'blind' }),
  ]
  await host.prompt(parent, [{ type: 'text', text: play({ calls }) }, PIXEL])
  const { results } = await host.model.waitFor(({ sessionId, results }) => sessionId === parent && results.length > 0)
  await host.settle()

  expect((await firstOf(parent, 'sees')).images).toHaveLength(1)
  expect(results[1]).toMatch(/about \d+ tokens, and tiny takes 500.*No subagent was started/)
  expect(results[2]).toContain(DSH === '0.1' ? 'this DSH cannot leave them out' : 'blind takes no images')
  expect((await childrenOf(parent)).map(({ outcome }) => outcome)).toEqual(
    DSH === '0.1' ? ['answered'] : ['answered', 'answered'],
  )
})

it("does not read what waited in its parent's inbox, and is held by its parent's stop", async () => {
  const parent = await parentWithHistory()
  await host.prompt(
    parent,
    play({
      after: 'typed',
      calls: [
        fork('copy', play({ after: 'stopped', calls: [use('glob', { pattern: '*' })] }), { run_in_background: false }),
      ],
    }),
  )
  await host.model.waitFor(() => host.requestsOf(parent).length === 2)
  await host.prompt(parent, 'For the parent alone.')
  host.cue('typed')
  const { sessionId, transcript } = await firstOf(parent, 'copy')
  await host.cancel(parent)
  host.cue('stopped')
  await host.settle()

  expect(transcript).not.toContain('For the parent alone.')
  expect(host.requestsOf(sessionId)).toHaveLength(1)
  expect(await host.inside((ctx, id) => ctx.agents.get(id).inbox.hasPending, sessionId)).toBe(false)
})
