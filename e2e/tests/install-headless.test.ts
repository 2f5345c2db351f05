import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { call, delegate, type Script } from '../rig/index.ts'
import { install } from '../rig/install.ts'
import { startModel } from '../rig/model.ts'
import { launch } from '../rig/process.ts'
import { PLUGINS } from './install-support.ts'

async function runHeadless(packages: string[], script: Script) {
  const root = await mkdtemp(join(tmpdir(), 'dsh-e2e-'))
  const [home, cwd] = [join(root, 'home'), join(root, 'project')]
  await Promise.all([mkdir(home), mkdir(cwd)])
  await install(home, 'headless', packages)
  const model = await startModel(script)
  const dsh = launch(['--profile', 'headless', 'the task'], { home, cwd, modelUrl: model.url })
  onTestFinished(async () => {
    await dsh.end('SIGKILL')
    await rm(root, { recursive: true, force: true })
    await model.close()
  })
  return { code: await dsh.exited, output: dsh.output }
}

it.each([
  ['the suite', ['suite']],
  ['every plugin', PLUGINS],
])('with %s, waits for background children, prints the final answer and exits 0', async (_, packages) => {
  // Each child answers only once the parent has had nothing more to say, which is when DSH alone would exit.
  const [waitsForBoth, waitsForSlow] = [Promise.withResolvers(), Promise.withResolvers()]
  const run = await runHeadless(packages, async ({ says, transcript }) => {
    if (says('the task')) return { calls: [delegate('quick', 'quick job'), delegate('slow', 'slow job')] }
    if (says('quick job')) return waitsForBoth.promise.then(() => 'quick result')
    if (says('slow job')) return waitsForSlow.promise.then(() => 'slow result')
    if (transcript.includes('slow result')) return transcript.includes('quick result') ? 'both are in' : 'one is lost'
    ;(transcript.includes('quick result') ? waitsForSlow : waitsForBoth).resolve()
    return 'waiting'
  })
  expect(run).toEqual({ code: 0, output: 'both are in\n' })
})

it("wakes the waiting parent for a child's question, and outlasts a grandchild", async () => {
  const run = await runHeadless(['suite'], ({ says, transcript }) => {
    if (says('the task')) return { calls: [delegate('lead', 'lead job')] }
    if (says('lead job')) return call('ask_parent', { question: 'which colour?', wait: true })
    if (says('which colour?')) return call('message_subagent', { name: 'lead', message: 'use blue' })
    if (says('paint it')) return 'painted'
    if (says('use blue')) return { calls: [delegate('painter', 'paint it')] }
    if (transcript.includes('lead job')) return transcript.includes('painted') ? 'all blue now' : 'waiting for paint'
    return transcript.includes('all blue now') ? 'the wall is blue' : 'waiting'
  })
  expect(run).toEqual({ code: 0, output: 'the wall is blue\n' })
})
