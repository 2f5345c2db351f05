// A batch on real files, over a core that only keeps its members.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { Batch } from '../src/batch.ts'
import { BatchFiles } from '../src/files.ts'

const rests = outcome => ({ state: 'idle', busy: false, outcome, stopped: outcome === 'stopped', tokens: 5 })
const works = { state: 'working', busy: true, outcome: undefined, stopped: false, tokens: 5 }

/** `stateOf` says how each item's child stands once it has been started. */
async function startBatch(count, stateOf = () => rests('answered')) {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const folder = mkdtempSync(join(tmpdir(), 'batch-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const files = new BatchFiles(folder)
  const items = Array.from({ length: count }, (_, index) => index + 1)
  await files.writeSpec({ request: { name: 'b', prompt: '{{item}}' }, items, followUps: [] })
  const group = { id: 'b', cwd: '/', ...works }
  const members = new Map()
  const core = {
    child: id => members.get(id) ?? (id === 'b' ? group : undefined),
    childrenOf: () => [...members.values()],
    descendantsOf: id => members.get(id)?.below ?? [],
    isStopped: () => group.stopped,
    spentBudgetOf: () => undefined,
    limits: () => ({ maxActiveSubagents: 2, maxResultChars: 2000 }),
    setProgress() {},
    spawn: vi.fn(async ({ name, prompt }) =>
      members.set(name, { id: name, name, cwd: '/', data: {}, ...stateOf(+prompt) }),
    ),
    lastResult: vi.fn(async id => ({ outcome: members.get(id).outcome, text: `Of ${id}`, notes: [] })),
    delete: vi.fn(async id => (members.delete(id), {})),
    message: vi.fn(async id => void Object.assign(members.get(id), works)),
    finishGroup: vi.fn(async () => {}),
  }
  const batch = await Batch.load(core, 'b', files)
  /** Looks for as long as the batch asks for it, and gives its result if it has one. */
  async function run() {
    core.finishGroup.mockClear()
    let isDue = true
    while (isDue) {
      isDue = false
      await batch.advance(() => (isDue = true))
      await new Promise(setImmediate)
    }
    return core.finishGroup.mock.lastCall?.[1]
  }
  return { batch, core, group, members, files, run }
}

it('goes on when one result cannot be read, says so, and collects it after a follow-up without running it again', async () => {
  const { batch, core, run } = await startBatch(1)
  core.lastResult.mockRejectedValueOnce(new Error('EIO'))
  expect((await run())?.text).toMatch(/^0 of 1 answered, 1 failed[^]*#1 "1" failed\n.*EIO/)

  await batch.followUp('Again.')
  expect((await run()).text).toMatch(/^1 of 1 answered/)
  expect([core.spawn.mock.calls.length, core.message.mock.calls.length]).toEqual([1, 0])
})

it('gives the answer of an item that cannot be deleted', async () => {
  const { core, run } = await startBatch(1)
  core.delete.mockRejectedValue(new Error('EIO'))

  expect((await run())?.text).toMatch(/^1 of 1 answered[^]*Of b#1/)
})

it('stops early when no result can be stored, and deletes no item', async () => {
  const { core, files, run } = await startBatch(100)
  vi.spyOn(files, 'addEntries').mockImplementation(() => {
    throw new Error('ENOSPC')
  })

  expect((await run())?.text).toMatch(/Stopped early.*ENOSPC/)
  expect(core.spawn.mock.calls.length).toBeLessThan(10)
  expect(core.delete).not.toHaveBeenCalled()
})

it('lets a working item finish when it stops early', async () => {
  const { members, run } = await startBatch(100, item => (item === 1 ? works : rests('failed')))
  expect(await run()).toBeUndefined()
  expect([...members.keys()]).toEqual(['b#1'])
})

it('does not take for an answer what an item said before its own children were stopped', async () => {
  const { batch, core, group, members, run } = await startBatch(1, () => works)
  await run()
  Object.assign(members.get('b#1'), rests('answered'), { below: [rests('stopped')] })
  Object.assign(group, rests('stopped'))
  expect(await run()).toMatchObject({
    outcome: 'stopped',
    text: expect.stringMatching(/^0 of 1 answered, 1 unfinished/),
  })

  await batch.followUp('Go on.')
  expect(core.message).toHaveBeenCalledOnce()
})
