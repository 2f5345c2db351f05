// Every tool of the suite refuses what it does not know, and accepts what is plainly meant.
import { beforeAll, expect, it } from 'vitest'
import { delegate, play, use } from '../../rig/index.ts'
import { host } from '../../rig/shared.ts'

let top

beforeAll(async () => {
  top = await host.createSession()
  await host.spawn(top, 'Scout', 'Rest.')
  await host.settle()
})

it('refuses an unknown argument by name, in every tool', async () => {
  const ours = host
    .requestsOf(top)
    .at(-1)
    .toolNames.filter(name => name.includes('subagent'))
  const { results } = await host.act(top, ...ours.map(name => use(name, { timeout: 5 })))
  const child = await host.spawn(top, 'asker', play({ calls: [use('ask_parent', { question: 'Why?', timeout: 5 })] }))
  await host.settle()

  expect(ours.length).toBeGreaterThanOrEqual(7)
  for (const result of [...results, ...host.requestsOf(child)[1].results])
    expect(result).toContain('no argument "timeout"; nothing was done')
})

it('passes over empty arguments, and reads text that plainly means a list, a flag or a name', async () => {
  const { results } = await host.act(
    top,
    delegate('fg', play('Here'), { template: 'GENERAL', run_in_background: 'False', cwd: '', context: null }),
    use('message_subagent', { name: 'scout', message: 'More.' }),
    use('wait_subagents', { names: '["SCOUT"]', until: '', timeout_seconds: '60' }),
    use('delete_subagent', { names: 'scout', permanent: 'true', recursive: null }),
  )

  expect(results).toEqual([
    expect.stringContaining('answered:\nHere'),
    expect.stringContaining('Delivered'),
    'Finished: "Scout".',
    'Erased: "Scout".',
  ])
})

it('delivers a report that only bookkeeping follows', async () => {
  const todo = use('todo_write', { todos: [{ content: 'Report', status: 'completed' }] })
  const read = use('list_subagent_templates')
  await host.spawn(
    top,
    'tidy',
    play({ text: 'Let me look.', calls: [read] }, { text: 'The cause is X.', calls: [todo] }, 'Done.'),
  )
  await host.settle()

  expect(host.seenBy(top)).toContain('subagent "tidy" answered:\nThe cause is X.\n\nDone.')
})
