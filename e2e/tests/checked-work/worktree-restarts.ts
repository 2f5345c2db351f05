// One kill meets three sessions. Each function brings one up to the kill, and each test goes on from there.
import { once } from 'node:events'
import { readdirSync, readFileSync, watch } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, it, vi } from 'vitest'
import { PATIENCE_MS, play, use, writeFiles } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { bash, ISOLATED } from '../projects-support.ts'
import {
  folderOf,
  merge,
  openBuiltProject,
  openNodeProject,
  resultsOf,
  sentTo,
  SETUP,
  tool,
  work,
} from '../worktrees-support.ts'

async function withFreedCheckout() {
  const { root, parent } = await openBuiltProject({
    'node_modules/dep': 'dep\n',
    'setup.sh': 'echo built > built.out',
    '.dsh/skills/deploy/SKILL.md': '---\nname: deploy\ndescription: Ships the purple way\n---\nShip.\n',
  })
  const child = await work(parent, 'editor', 'echo one > one.txt')
  expect(sentTo(child)).toContain('Ships the purple way')
  await merge(parent, ['editor'])
  const folder = await folderOf(child)
  await vi.waitFor(() => expect(readdirSync(folder).toSorted()).toEqual(['.dsh', '.git', '.gitignore']), PATIENCE_MS)
  return { root, parent, child }
}

async function withLongMergeAhead() {
  const project = await openNodeProject({ 'many/0': '' })
  await work(project.parent, 'editor', 'for n in $(seq 2000); do echo $n > many/$n; done')
  return project
}

async function withChildAtWork() {
  const project = await openNodeProject()
  const task = play(bash('echo one > one.txt'), { after: 'never' })
  const child = await host.spawn(project.parent, 'editor', task, ISOLATED)
  await host.model.waitFor(({ sessionId, results }) => sessionId === child && results.length > 0)
  return project
}

let freed, merging, working

useSettings({ 'subagent-worktrees': { setup: SETUP } })
beforeAll(async () => {
  freed = await withFreedCheckout()
  merging = await withLongMergeAhead()
  working = await withChildAtWork()

  const watcher = watch(join(merging.root, 'many'))
  await Promise.all([
    once(watcher, 'change'),
    host.prompt(merging.parent, play({ calls: [use('merge_subagent', { names: ['*'] })] })),
  ])
  watcher.close()
  await host.restart('SIGKILL')
})

it('finishes a merge in the middle of which DSH is killed', async () => {
  const { root, parent } = merging
  await host.say(parent, 'are you there?')
  expect(await merge(parent, ['editor'], { dry_run: true })).toContain('nothing new to merge')
  expect(readdirSync(join(root, 'many'))).toHaveLength(2001)
})

it('survives a kill, and merges only what is new after a follow-up', async () => {
  const { root, parent, read } = working
  await host.say(parent, 'are you there?')
  expect(host.seenBy(parent)).toContain('"one.txt" (added, +1 -0)')
  expect(await merge(parent, ['editor'])).toContain('merged, 1 file')

  await writeFiles(root, { 'one.txt': 'rewritten' })
  await tool(parent, 'message_subagent', { name: 'editor', message: play(bash('echo two > two.txt'), 'done') })
  await host.settle()
  expect(await merge(parent, ['editor'])).toContain('"editor": merged, 1 file, +1 -0: "two.txt" (added, +1 -0).')
  expect(['one.txt', 'two.txt'].map(read)).toEqual(['rewritten', 'two\n'])
})

it('frees a merged checkout, and brings it back for a follow-up after a kill', async () => {
  const { root, parent, child } = freed
  const message = play(bash('cat one.txt node_modules/dep built.out; echo two > two.txt'))
  await tool(parent, 'message_subagent', { name: 'editor', message })
  await host.settle()
  expect(resultsOf(child).at(-1)).toContain('one\ndep\nbuilt')
  expect(await merge(parent, ['editor'])).toContain('merged, 1 file')
  expect(readFileSync(join(root, 'two.txt'), 'utf8')).toBe('two\n')
})
