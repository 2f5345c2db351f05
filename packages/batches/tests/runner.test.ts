import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { BatchFiles } from '../src/files.ts'
import { Runner } from '../src/runner.ts'

/** A batch of one item, whose child cannot be started. */
async function createBatch() {
  const home = mkdtempSync(join(tmpdir(), 'batch-'))
  vi.stubEnv('DSH_HOME', home)
  onTestFinished(() => (vi.unstubAllEnvs(), vi.restoreAllMocks(), rmSync(home, { recursive: true })))
  const batch = { id: 'b', state: 'working', group: { total: 0 } }
  const finished = Promise.withResolvers()
  const core = {
    child: () => batch,
    childrenOf: () => [],
    isStopped: () => false,
    spentBudgetOf: () => undefined,
    limits: () => ({ maxActiveSubagents: 2, maxResultChars: 2000 }),
    setProgress: (_, progress) => Object.assign(batch.group, progress),
    spawn: () => Promise.reject(new Error('No model.')),
    finishGroup: async () => finished.resolve((batch.group.finished = true)),
  }
  const runner = new Runner(core, new AbortController().signal)
  const [ownFolder, undos] = [join(home, 'subagent-folders', 'b'), []]
  const onFailure = undo => undos.push(undo)
  await runner.create('b', { name: 'b', prompt: '{{item}}', options: { items: ['a'] }, ownFolder, onFailure })
  return { runner, ownFolder, undos, finished: finished.promise }
}

it('leaves no folder behind for a batch that does not start', async () => {
  const { ownFolder, undos } = await createBatch()
  expect(existsSync(ownFolder)).toBe(true)
  for (const undo of undos) await undo()

  expect(existsSync(ownFolder)).toBe(false)
})

it('refuses {{item}} in a check, which would run with the braces in it', async () => {
  const { runner, ownFolder } = await createBatch()
  const options = { items: ['a'], check: 'pytest test_{{item}}.py' }
  await expect(runner.create('c', { name: 'c', prompt: '{{item}}', options, ownFolder })).rejects.toThrow('"check"')
})

it("keeps no finished batch's items in memory, and reads them again for a follow-up", async () => {
  const { runner, finished } = await createBatch()
  runner.advanceSoon('b')
  await finished
  const readSpec = vi.spyOn(BatchFiles.prototype, 'readSpec')
  await runner.message('b', 'Again.')

  expect(readSpec).toHaveBeenCalledOnce()
})
