// A parent knows its children: when it starts them, and after a compaction.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { delegate, occurrences, play, use, writeFiles } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'

useSettings({ 'subagent-templates': { maxActiveSubagents: 2 } })

const hangs = play({ text: 'Never', after: 'never' })

it('names the siblings of the same step in each result, and calls a queued one queued', async () => {
  const parent = await host.createSession()
  const calls = [...['a', 'b', 'c'].map(name => delegate(name, hangs)), delegate('d', hangs, { template: 'nope' })]
  const { results } = await host.act(parent, ...calls)
  await host.act(parent, use('delete_subagent', { names: ['*'] }))

  expect(results.slice(0, 3).map(text => /Your other subagents: (.*)\.$/.exec(text)?.[1])).toEqual([
    '"b" (working, general), "c" (queued, general)',
    '"a" (working, general), "c" (queued, general)',
    '"a" (working, general), "b" (working, general)',
  ])
})

it('says after a compaction who works, who waits for an answer and whose work is unmerged', async () => {
  const cwd = join(host.project, 'reminders')
  await writeFiles(cwd, { 'README.md': 'Hello' })
  execFileSync('git', ['init', '-q', cwd])
  const parent = await host.createSession({ cwd })
  const edits = play({ calls: [use('write', { file_path: 'a.txt', content: 'a' })] })
  await host.act(parent, delegate('editor', edits, { isolation: 'worktree', run_in_background: false }))
  const worker = await host.spawn(parent, 'worker', hangs)
  const asks = play({ calls: [use('ask_parent', { question: 'Which?', wait: true })] })
  const busy = [worker, await host.spawn(parent, 'asker', asks)]
  await host.model.waitFor(({ sessionId, transcript }) => sessionId === parent && transcript.includes('sent a message'))
  const say = (text: string) => host.prompt(parent, text).then(() => host.settle(busy))
  await host.settle(busy)
  await say(play({ text: 'Long ago. ', repeat: 2000 }))
  await say(play('Lately.'))
  expect(host.seenBy(parent)).not.toContain('compacted')

  const script = host.model.script
  host.model.script = () => 'In short: it began long ago.'
  await host.command(parent, '/compact')
  await host.settle(busy)
  host.model.script = script
  await say('Go on.')
  await say('And on.')
  const seen = host.seenBy(parent)
  await host.act(parent, use('delete_subagent', { names: ['*'] }))

  expect(seen).toMatch(/"asker": waits for your answer\n"worker": working\n"editor": answered, .*to merge: 1 file/)
  expect(occurrences(seen, '"worker"')).toBe(1)
})
