import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFailed, onTestFinished } from 'vitest'
import { call, delegate, forever, launch, type Script, startModel, writeFiles } from '../rig/index.ts'
import { install } from '../rig/install.ts'
import { blockIn } from './doc-blocks.ts'
import { PLUGINS } from './install-support.ts'

async function runHeadless(
  packages: string[],
  script: Script,
  { files = {}, whileRunning = async (_dsh, _model, _cwd) => {} } = {},
) {
  const root = await mkdtemp(join(tmpdir(), 'dsh-e2e-'))
  const [home, cwd] = [join(root, 'home'), join(root, 'project')]
  await Promise.all([mkdir(home), mkdir(cwd)])
  await install(home, 'headless', packages)
  await writeFiles(root, files)
  const model = await startModel(script)
  const dsh = launch(['--profile', 'headless', 'the task'], { home, cwd, modelUrl: model.url })
  onTestFailed(() => console.error(`DSH printed:\n${dsh.output}`))
  onTestFinished(async () => {
    await dsh.end('SIGKILL')
    await rm(root, { recursive: true, force: true })
    await model.close()
  })
  await whileRunning(dsh, model, cwd)
  const code = await dsh.exited
  return { code, output: dsh.stdout, log: dsh.output.split('\n').filter(line => line.startsWith('dsh-subagent-suite')) }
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
  expect(run).toMatchObject({ code: 0, output: 'both are in\n' })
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
  expect(run).toMatchObject({ code: 0, output: 'the wall is blue\n' })
})

const reviews = ({ says, results }) => {
  if (says('the task')) return { calls: [delegate('api', 'read the api', { run_in_background: false })] }
  if (results[0]?.includes('"api" answered')) return { calls: [delegate('ui', 'read the ui')] }
  return says('read the ui') ? { status: 400 } : 'findings'
}

it("logs each child as the docs show, and with the docs' config exits 1 for one that failed", async () => {
  const files = { 'home/profiles/headless/cordis.patch.yml': blockIn('ci.md', 'yaml') }
  expect(await runHeadless(['suite'], reviews, { files })).toEqual({
    code: 1,
    output: 'findings\n',
    log: blockIn('ci.md', 'text').split('\n'),
  })
})

it('exits 0 for a failed child by default, and names the templates that were skipped or narrowed', async () => {
  const files = {
    'project/.claude/agents/broken.md': '---\nname: broken\ndescription: [\ntools: {\n---\n',
    'project/.claude/agents/odd.md': '---\nname: odd\ndescription: Odd.\nmodel: unheard-of\n---\nWork.',
  }
  const { code, log } = await runHeadless(['suite'], reviews, { files })
  expect(code).toBe(0)
  expect(log.slice(0, 2)).toEqual([
    expect.stringMatching(/skipped .*broken\.md/),
    expect.stringMatching(/template "odd": .*unheard-of/),
  ])
})

it.each([
  ['SIGTERM', 143],
  ['SIGINT', 130],
])('is never 0 after %s', async (signal, code) => {
  const script = ({ says }) =>
    says('the task') ? { calls: [delegate('slow', 'slow job')] } : says('slow job') ? forever() : 'waiting'
  const whileRunning = (dsh, model) => model.waitFor(({ says }) => says('slow job')).then(() => dsh.end(signal))
  expect(await runHeadless(['suite'], script, { whileRunning })).toMatchObject({ code })
})

it("waits for a child's background command, and prints its answer after that", async () => {
  const build = { command: 'until [ -e go ]; do sleep 0.1; done', description: 'Build', run_in_background: true }
  const run = await runHeadless(
    ['suite'],
    ({ says, transcript, results }) => {
      if (says('the task')) return { calls: [delegate('builder', 'build it')] }
      if (says('build it')) return call('bash', build)
      if (transcript.includes('the task')) return transcript.includes('it passed') ? 'the build passed' : 'no news'
      return results.length > 0 ? 'it has started' : 'it passed'
    },
    {
      async whileRunning(_dsh, model, cwd) {
        await model.waitFor(({ results }) => results.some(result => result.includes('background job')))
        await writeFiles(cwd, { go: '' })
      },
    },
  )
  expect(run).toMatchObject({ code: 0, output: 'the build passed\n' })
})
