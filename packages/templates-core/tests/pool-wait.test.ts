import { once } from 'node:events'
import { expect, it } from 'vitest'
import { recordOf, startCore } from './core.ts'

/** A core whose template `pooled` waits for a route until its signal aborts. */
async function coreWithPoolDown() {
  const templates = [{ id: 'pooled', name: 'Pooled', description: 'Waits.', pool: 'down' }]
  const records = [
    recordOf('batch', { group: { option: 'items', run: 1 } }),
    recordOf('other', { outcome: 'answered' }),
  ]
  const core = await startCore({ config: { templates }, records })
  core.templates.addPools({
    has: () => true,
    pick: (_, __, { signal }) =>
      signal ? once(signal, 'abort').then(() => signal.throwIfAborted()) : new Promise(() => {}),
  })
  return core
}

it.each([
  ['a program', undefined, 'top', 'STOPPED'],
  ['a batch', 'batch', 'batch', 'STOPPED'],
  ['a batch', 'batch', 'top', 'STOPPED'],
  ['a batch', 'batch', 'other', 'waiting'],
])('the wait of %s (%s) for a pool, at a stop of %s, is %s', async (_, groupId, stopped, expected) => {
  const core = await coreWithPoolDown()
  let ending = 'waiting'
  core.spawn('a', { templateId: 'pooled', groupId }).catch(({ code }) => (ending = code))
  await core.settle()
  await core.templates.stopAll(stopped)
  await core.settle()

  expect(ending).toBe(expected)
})

it("starts nothing for a program that was stopped while a plugin prepared its session's first child", async () => {
  const core = await startCore()
  core.ctx.on('subagent-templates/prepare', (_, next) => core.templates.stopAll('top').then(next))

  await expect(core.spawn('a')).rejects.toMatchObject({ code: 'STOPPED' })
})
