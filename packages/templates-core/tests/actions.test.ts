import { expect, it } from 'vitest'
import { recordOf, startCore } from './core.ts'
import { answer, turn } from './facts.ts'
import { world } from './fake-host.ts'

const working = [{ kind: 'turn-start' }, { kind: 'step-start' }]

async function family(config) {
  const core = await startCore({ config })
  const child = await core.spawn('child')
  const leaf = await core.spawn('leaf', { parentId: child })
  const other = await core.spawn('other')
  for (const id of [child, leaf, other]) await core.logs(id, working)
  return {
    ...core,
    child,
    leaf,
    other,
    held: () => ['top', child, leaf, other].map(id => core.templates.isStopped(id)),
  }
}

it('stops a child and what is below it, takes back its follow-ups, and resumes it with a message', async () => {
  const { templates, channel, child, leaf, other, held } = await family()
  await templates.message(child, 'Also this.')
  await templates.stop(child)

  expect([child, leaf, other].map(id => world.agents.get(id).stops)).toEqual([['stop'], ['stoppedAbove'], []])
  expect(channel.inspect({ to: child })).toEqual([])
  expect(held()).toEqual([false, true, true, false])
  await templates.message(child, 'Go on.')
  expect(held()).toEqual([false, false, true, false])
})

it('lets a program message a child of a stopped session, but not the turn that is being stopped', async () => {
  const { templates, child, held } = await family()
  await templates.stopAll('top')
  world.agents.get('top').status = 'running'
  await expect(templates.message(child, 'Go on.')).rejects.toMatchObject({ code: 'STOPPED' })

  world.agents.get('top').status = 'idle'
  await templates.message(child, 'Go on.')
  expect(held()).toEqual([true, false, true, true])
  await templates.stopAll('top')
  expect(held()).toEqual([true, true, true, true])
})

it('deletes deepest first, and tells plugins while each child still has its data', async () => {
  const { templates, ctx, child, leaf, other } = await family()
  await templates.setData(leaf, 'branch', 'b1')
  ctx.on('subagent-templates/removed', removal => void removal.notes.push(...Object.values(removal.child.data)))
  const { deleted, notes } = await templates.delete(child, { recursive: true })

  expect([deleted.map(({ name }) => name), notes]).toEqual([['leaf', 'child'], ['b1']])
  expect(world.archived).toEqual([leaf, child])
  expect(templates.descendantsOf('top').map(({ id }) => id)).toEqual([other])
})

it('refuses a question to a deleted parent, and a message to a child whose log cannot be read', async () => {
  const { templates, child, leaf } = await family()
  await templates.delete(child)
  await expect(templates.ask(leaf, 'Why?')).rejects.toMatchObject({ code: 'PARENT_DELETED' })

  const core = await startCore({ records: [recordOf('a')], logs: { a: new Error('bad frame') } })
  await expect(core.templates.message('a', 'Hello?')).rejects.toMatchObject({ code: 'CHILD_ENDED' })
})

it('counts a question and its answer as one exchange', async () => {
  const { templates, child, logs } = await family({ maxExchanges: 2 })
  await logs(child, answer('Done'))
  for (const _ of [1, 2]) await templates.ask(child, 'Why?').then(() => templates.message(child, 'Because.'))

  await expect(templates.ask(child, 'Why?')).rejects.toMatchObject({ code: 'MAX_EXCHANGES' })
  await expect(templates.message(child, 'More.')).rejects.toMatchObject({ code: 'MAX_EXCHANGES' })
})

it.each([
  ['too long', 'x'.repeat(1_100_000), 0],
  ['not stored', 'Go on.', 1],
])('changes nothing for a follow-up that is %s', async (_, text, failures) => {
  const { templates, channel, child, other, logs } = await family({ maxExchanges: 1, maxActiveSubagents: 2 })
  await templates.stop(child)
  await templates.spawn({ parentId: 'top', name: 'third', templateId: 'general', prompt: 'Work.' })
  const before = templates.child(child)
  channel.failures = failures
  await expect(templates.message(child, text, undefined, { queue: true })).rejects.toThrow(/1 MB|disk full/)

  expect([templates.child(child), templates.isStopped(child)]).toEqual([before, true])
  await logs(other, answer('Done'))
  await templates.message(child, 'Go on.')
  expect(templates.isStopped(child)).toBe(false)
})

it('keeps a stop that comes while a follow-up is being stored', async () => {
  const { templates, channel, child } = await family()
  await templates.stop(child)
  const send = channel.send.bind(channel)
  channel.send = outgoing => templates.stopAll('top').then(() => send(outgoing))
  await templates.message(child, 'Go on.')
  expect(templates.isStopped(child)).toBe(true)
})

it('lets a declared reply tool through a filter, and takes a turn that ends on a question as waiting', async () => {
  const { templates, spawn, logs } = await startCore()
  const id = await spawn('scout', { templateId: 'explorer' })
  await logs(id, turn([{ kind: 'call-start', id: 'c', name: 'ask', args: '{}' }]))
  let awaitsAnswer
  templates.addListener('result', 0, result => void (awaitsAnswer = result.awaitsAnswer))
  const look = () => templates.lastResult(id).then(() => [templates.allowsTool(id, 'ask'), awaitsAnswer])

  const remove = templates.addReplyTool({ name: 'ask', asks: true })
  expect(await look()).toEqual([true, true])
  remove()
  expect(await look()).toEqual([false, false])
})
