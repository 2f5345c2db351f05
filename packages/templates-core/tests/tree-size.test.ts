import { expect, it } from 'vitest'
import { recordOf, startCore } from './core.ts'
import { answer } from './facts.ts'

const input = kind => ({ kind: 'input', message: { id: 'm', content: [], source: { kind } } })
const tryAll = async (core, names, more) =>
  (await Promise.allSettled(names.map(name => core.spawn(name, more)))).map(({ reason }) => reason?.code ?? 'ok')
const FULL = 'MAX_TREE_SIZE'

async function fullTree() {
  const core = await startCore({ config: { maxTreeSize: 2 } })
  const [done, working] = [await core.spawn('done'), await core.spawn('working')]
  await core.logs(done, answer('Done'))
  return { core, done, working }
}

it('stops counting a finished child when the user writes, and only then', async () => {
  const { core } = await fullTree()
  await core.logs('top', [input('goal')])
  expect(await tryAll(core, ['a'])).toEqual([FULL])

  await core.logs('top', [input('user')])
  expect(await tryAll(core, ['a', 'b'])).toEqual(['ok', FULL])
})

it('counts a child that finished after the user wrote, or that has worked again since', async () => {
  const { core, done, working } = await fullTree()
  await core.logs('top', [input('user')])
  for (const id of [done, working]) await core.logs(id, answer('Done'))

  expect(await tryAll(core, ['a'])).toEqual([FULL])
})

it('does not count what a delete has left out of reach', async () => {
  const core = await startCore({ config: { maxTreeSize: 3, maxDepth: 3 } })
  const lead = await core.spawn('lead')
  const middle = await core.spawn('middle', { parentId: lead })
  await core.spawn('leaf', { parentId: middle })
  await core.templates.delete(lead)

  expect(await tryAll(core, ['a', 'b', 'c', 'd'])).toEqual(['ok', 'ok', 'ok', FULL])
})

const batch = group => recordOf('batch', { group: { option: 'items', run: 1, ...group } })

it('stops a model that runs batch after batch', async () => {
  const records = [batch({ result: { outcome: 'answered', text: '' } })]
  const core = await startCore({ config: { maxTreeSize: 1 }, records })

  expect(await tryAll(core, ['a'])).toEqual([FULL])
})

it("gives each item of a batch its own share, apart from the tree's", async () => {
  const core = await startCore({ config: { maxTreeSize: 8, maxActiveSubagents: 4, maxDepth: 3 }, records: [batch()] })
  for (const name of ['batch#1', 'batch#2', 'batch#3', 'batch#4']) {
    const parentId = await core.spawn(name, { groupId: 'batch' })
    expect(await tryAll(core, ['a', 'b', 'c'], { parentId })).toEqual(['ok', 'ok', FULL])
  }

  expect(await tryAll(core, ['own'])).toEqual(['ok'])
})
