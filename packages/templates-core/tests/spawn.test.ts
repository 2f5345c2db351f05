import { mkdtempSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { startCore } from './core.ts'
import { answer } from './facts.ts'
import { world } from './fake-host.ts'

const codesOf = async attempts => (await Promise.allSettled(attempts)).map(({ reason }) => reason?.code ?? 'ok')

it('holds a name and a place while a plugin prepares', async () => {
  const core = await startCore({ config: { maxActiveSubagents: 2 } })
  core.ctx.on('subagent-templates/prepare', (_, next) => core.settle().then(next))

  expect(await codesOf(['a', 'a', 'b', 'c'].map(name => core.spawn(name)))).toEqual([
    'ok',
    'NAME_TAKEN',
    'ok',
    'MAX_ACTIVE',
  ])
})

it('leaves nothing behind, and undoes what plugins did, when the session cannot be created', async () => {
  const core = await startCore()
  const undone = []
  core.ctx.on('subagent-templates/prepare', plan => {
    plan.onFailure(() => undone.push('worktree'))
    plan.onFailure(() => Promise.reject(new Error('faulty')))
  })
  world.failCreation = new Error('no disk')

  expect(await codesOf([core.spawn('a')])).toEqual(['SPAWN_FAILED'])
  expect([core.templates.childrenOf('top'), core.channel.pending, undone]).toEqual([[], [], ['worktree']])
})

it("refuses a folder that only a link puts inside the parent's, unless the child cannot write", async () => {
  const core = await startCore()
  const inside = mkdtempSync(join(process.cwd(), 'node_modules/.link-'))
  onTestFinished(() => rmSync(inside, { recursive: true }))
  symlinkSync(tmpdir(), join(inside, 'out'))
  core.ctx.on('subagent-templates/prepare', plan => void (plan.cwd = join(inside, plan.request.name)))

  expect(await codesOf([core.spawn('out')])).toEqual(['INVALID_FOLDER'])
  expect(await codesOf([core.spawn('.'), core.spawn('out', { templateId: 'explorer' })])).toEqual(['ok', 'ok'])
})

it('starts queued children in the order of their calls, however long each takes to prepare', async () => {
  const core = await startCore({ config: { maxActiveSubagents: 1 } })
  const first = await core.spawn('first')
  const prepared = Promise.withResolvers()
  core.ctx.on('subagent-templates/prepare', ({ request }) => (request.name === 'slow' ? prepared.promise : undefined))
  const slow = core.spawn('slow', { queue: true })
  const quick = await core.spawn('quick', { queue: true })
  await core.logs(first, answer('Done'))
  expect(core.templates.child(quick)).toMatchObject({ state: 'queued', status: 'working' })

  prepared.resolve()
  await slow.then(core.settle)
  expect([await slow, quick].map(id => core.templates.child(id).state)).toEqual(['working', 'queued'])
})

it("stops the queue once the tree's tokens are spent", async () => {
  const core = await startCore({ config: { maxActiveSubagents: 1, maxTreeTokens: 5 } })
  const [first, second] = [await core.spawn('first'), await core.spawn('second', { queue: true })]
  await core.logs(first, answer('Done'))

  expect(core.templates.child(second)).toMatchObject({ state: 'idle', outcome: 'stopped' })
})
