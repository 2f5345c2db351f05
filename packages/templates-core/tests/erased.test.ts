import { expect, it } from 'vitest'
import { startCore } from './core.ts'
import { answer } from './facts.ts'

it("forgets an erased top session's stop and spending, unless they still hold a child", async () => {
  const { ctx, templates, spawn, logs, settle } = await startCore()
  const [gone, kept] = [await spawn('gone'), await spawn('kept')]
  await logs(gone, answer('Done'))
  await templates.delete(gone)
  await templates.stopAll('top')
  async function erase() {
    ctx.emit('subagent-removal/erased', { sessionIds: ['top'], parentIds: [] })
    await settle()
    return [templates.isStopped('top'), templates.treeTokens('top')]
  }

  expect(await erase()).toEqual([true, 10])
  await templates.delete(kept)
  expect(await erase()).toEqual([false, 0])
})
