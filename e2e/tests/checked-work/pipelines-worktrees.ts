import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { delegate, play, use } from '../../rig/index.ts'
import { host } from '../../rig/shared.ts'
import { hears } from '../install-support.ts'
import { expectThreeCommits, makeTestedProject, reviewer, threeFeatures } from '../pipelines-support.ts'
import { bash, ISOLATED, sh } from '../projects-support.ts'

it('ends three checked and reviewed features as three commits in six requests, though each finishes at its own time', async () => {
  const root = await makeTestedProject()
  const { script, requests } = threeFeatures()
  const staged = host.model.script
  onTestFinished(() => void (host.model.script = staged))
  host.model.script = script
  await host.prompt(await host.createSession({ cwd: root }), 'Build three features.')
  await host.model.waitFor(({ transcript }) => transcript.includes('Committed:'))
  await host.settle()
  expectThreeCommits(root, requests)
})

it("brings a reviewer up to its writer's latest work, and says so if the writer is not done", async () => {
  const root = await makeTestedProject()
  const parent = await host.createSession({ cwd: root })
  const message = (name: string, text: string) => use('message_subagent', { name, message: text })
  const until = (text: string) => hears(host, parent, text).then(() => host.settle())
  const look = (answer: string) => play(bash('cat b.txt'), answer)
  await host.act(
    parent,
    delegate('port', play(bash('echo draft > b.txt'), 'Ported.'), ISOLATED),
    reviewer('review', ['port'], look('A draft.')),
  )
  await until('A draft.')
  const review = await host.childId(parent, 'review')
  expect(host.seenBy(review)).not.toContain('merge_subagent')

  await host.act(parent, message('port', play(bash('echo final > b.txt', 'fix'), 'Fixed.')))
  expect((await host.act(parent, message('review', look('Still a draft.')))).results[0]).toContain(
    'does not have the latest work of "port"',
  )
  await hears(host, parent, 'Still a draft.')
  host.cue('fix')
  await until('Fixed.')
  await host.act(parent, message('review', look('Final.')))
  await until('Final.')

  expect(host.requestsOf(review).flatMap(({ results }) => results.map(text => text.trim()))).toEqual([
    'draft',
    'draft',
    'final',
  ])
  expect(host.seenBy(review)).toMatch(/Fixed\.[^]*To see what is new: git diff/)
  expect(readFileSync(join(root, 'b.txt'), 'utf8')).toBe('b\n')
})

it('holds a reviewer of two writers that conflict until the conflict is resolved', async () => {
  const parent = await host.createSession({ cwd: await makeTestedProject() })
  const writer = (name: string) =>
    delegate(name, play(bash(`echo ${name} > b.txt`), 'Written.', bash('echo both > b.txt'), 'Resolved.'), ISOLATED)
  await host.act(parent, writer('one'), writer('two'), reviewer('review', ['one', 'two'], 'Review both.'))
  await hears(host, parent, 'It did not start: the work of "two" conflicts')
  await host.settle()

  await host.act(parent, use('merge_subagent', { names: ['one', 'two'], resolve: true }))
  await hears(host, parent, 'subagent "review" answered')
  const folder = await host.inside(
    (ctx, id) => ctx.subagentTemplates.child(id).cwd,
    await host.childId(parent, 'review'),
  )
  expect(sh(folder, 'git show HEAD:b.txt')).toBe('both')
})

it("starts a batch's items from a writer's work, and merges them only after it", async () => {
  const root = await makeTestedProject()
  const parent = await host.createSession({ cwd: root })
  await host.act(
    parent,
    delegate('copies', play(bash('cp new.txt {{item}}.txt'), 'Copied.'), { items: ['x', 'y'], after: ['port'] }),
    delegate('port', play(bash('echo new > new.txt'), 'Ported.'), ISOLATED),
  )
  await hears(host, parent, '2 of 2 answered')
  await host.settle()
  const merge = async (...names: string[]) => (await host.act(parent, use('merge_subagent', { names }))).results[0]
  expect(await merge('copies')).toContain('build on the unmerged work of "port"')
  expect(sh(root, 'git status --short')).toBe('')
  await merge('port', 'copies')
  expect(sh(root, 'cat new.txt x.txt y.txt')).toBe('new\nnew\nnew')
})
