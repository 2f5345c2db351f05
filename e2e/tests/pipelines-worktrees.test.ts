import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest'
import { delegate, play, type Stage, startStage, use } from '../rig/index.ts'
import { hears } from './install-support.ts'
import { bash, expectThreeCommits, ISOLATED, makeProject, reviewer, sh, threeFeatures } from './pipelines-support.ts'

let stage: Stage
// Neither the projects nor DSH's home are in /tmp, which its sandbox either hides or lets every session write to.
const top = realpathSync(mkdtempSync('/var/tmp/dsh-e2e-'))

beforeAll(async () => {
  vi.stubEnv('TMPDIR', top)
  stage = await startStage({ env: { TMPDIR: '/tmp' } }).finally(vi.unstubAllEnvs)
})
afterAll(async () => {
  await stage?.[Symbol.asyncDispose]()
  rmSync(top, { recursive: true, force: true })
})

it('ends three checked and reviewed features as three commits in six requests, though each finishes at its own time', async () => {
  const root = await makeProject(top)
  const { script, requests } = threeFeatures()
  const staged = stage.model.script
  onTestFinished(() => void (stage.model.script = staged))
  stage.model.script = script
  await stage.prompt(await stage.createSession({ cwd: root }), 'Build three features.')
  await stage.model.waitFor(({ transcript }) => transcript.includes('Committed:'))
  await stage.settle()
  expectThreeCommits(root, requests)
})

it("brings a reviewer up to its writer's latest work, and says so if the writer is not done", async () => {
  const root = await makeProject(top)
  const parent = await stage.createSession({ cwd: root })
  const message = (name: string, text: string) => use('message_subagent', { name, message: text })
  const until = (text: string) => hears(stage, parent, text).then(() => stage.settle())
  const look = (answer: string) => play(bash('cat b.txt'), answer)
  await stage.act(
    parent,
    delegate('port', play(bash('echo draft > b.txt'), 'Ported.'), ISOLATED),
    reviewer('review', ['port'], look('A draft.')),
  )
  await until('A draft.')
  const review = await stage.childId(parent, 'review')
  expect(stage.seenBy(review)).not.toContain('merge_subagent')

  await stage.act(parent, message('port', play(bash('echo final > b.txt', 'fix'), 'Fixed.')))
  expect((await stage.act(parent, message('review', look('Still a draft.')))).results[0]).toContain(
    'does not have the latest work of "port"',
  )
  await hears(stage, parent, 'Still a draft.')
  stage.cue('fix')
  await until('Fixed.')
  await stage.act(parent, message('review', look('Final.')))
  await until('Final.')

  expect(stage.requestsOf(review).flatMap(({ results }) => results.map(text => text.trim()))).toEqual([
    'draft',
    'draft',
    'final',
  ])
  expect(stage.seenBy(review)).toMatch(/Fixed\.[^]*To see what is new: git diff/)
  expect(readFileSync(join(root, 'b.txt'), 'utf8')).toBe('b\n')
})

it('holds a reviewer of two writers that conflict until the conflict is resolved', async () => {
  const parent = await stage.createSession({ cwd: await makeProject(top) })
  const writer = (name: string) =>
    delegate(name, play(bash(`echo ${name} > b.txt`), 'Written.', bash('echo both > b.txt'), 'Resolved.'), ISOLATED)
  await stage.act(parent, writer('one'), writer('two'), reviewer('review', ['one', 'two'], 'Review both.'))
  await hears(stage, parent, 'It did not start: the work of "two" conflicts')
  await stage.settle()

  await stage.act(parent, use('merge_subagent', { names: ['one', 'two'], resolve: true }))
  await hears(stage, parent, 'subagent "review" answered')
  const folder = await stage.inside(
    (ctx, id) => ctx.subagentTemplates.child(id).cwd,
    await stage.childId(parent, 'review'),
  )
  expect(sh(folder, 'git show HEAD:b.txt')).toBe('both')
})

it("starts a batch's items from a writer's work, and merges them only after it", async () => {
  const root = await makeProject(top)
  const parent = await stage.createSession({ cwd: root })
  await stage.act(
    parent,
    delegate('copies', play(bash('cp new.txt {{item}}.txt'), 'Copied.'), { items: ['x', 'y'], after: ['port'] }),
    delegate('port', play(bash('echo new > new.txt'), 'Ported.'), ISOLATED),
  )
  await hears(stage, parent, '2 of 2 answered')
  await stage.settle()
  const merge = async (...names: string[]) => (await stage.act(parent, use('merge_subagent', { names }))).results[0]
  expect(await merge('copies')).toContain('build on the unmerged work of "port"')
  expect(sh(root, 'git status --short')).toBe('')
  await merge('port', 'copies')
  expect(sh(root, 'cat new.txt x.txt y.txt')).toBe('new\nnew\nnew')
})
