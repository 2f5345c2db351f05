import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { delegate, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'

const templates = [
  { id: 'general', name: 'G', description: 'G' },
  { id: 'short', name: 'S', description: 'S', maxSteps: 2 },
]
useSettings({ 'subagent-templates': { templates, maxActiveSubagents: 2, whenFull: 'refuse', maxTreeTokens: 1000 } })

it('lets no agent of a workflow delegate, since no stop or limit would reach what it started', async () => {
  const workflow = prompt =>
    use('workflow', { meta: { name: 'w', description: 'w' }, script: `return agent(${JSON.stringify(prompt)})` })
  const mayDelegate = async prompt => {
    const { toolNames } = await host.model.waitFor(({ inputs }) => inputs.some(text => text.endsWith(prompt)))
    return toolNames.includes('subagent')
  }
  const top = await host.createSession()
  await host.spawn(top, 'child', play({ calls: [workflow('below a child')] }))
  await host.settle()
  await host.act(top, workflow('below the top'))

  expect(await mayDelegate('below a child')).toBe(false)
  expect(await mayDelegate('below the top')).toBe(false)
})

it('holds maxActiveSubagents across calls in one step and follow-ups, and gives idle children no slot', async () => {
  const parent = await host.createSession()
  await host.spawn(parent, 'idle', 'rest')
  await host.settle()
  const { results } = await host.act(
    parent,
    ...['a', 'b', 'c'].map(name => delegate(name, play({ after: 'go', text: 'done' }))),
  )
  const nudge = use('message_subagent', { name: 'idle', message: 'more' })

  expect(results.filter(result => result.includes('Started'))).toHaveLength(2)
  expect(results[2]).toMatch(/maxActiveSubagents: 2.*Wait for one to finish/)
  expect((await host.act(parent, nudge)).results[0]).toContain('maxActiveSubagents: 2')
  host.cue('go')
  await host.settle()
  expect((await host.act(parent, delegate('c', 'now'))).results[0]).toContain('Started')
  await host.settle()
})

it('cuts each turn at maxSteps, keeps its text, and lets an answer at the last step stand', async () => {
  const step = text => ({ text, calls: [use('glob', { pattern: '*' })] })
  const parent = await host.createSession()
  const child = await host.spawn(parent, 'busy', play(step('one'), step('two'), 'report'), { template: 'short' })
  await host.settle()
  expect(host.requestsOf(child)).toHaveLength(3)
  expect(host.seenBy(parent)).toContain('"busy" was cut off at its step limit (maxSteps):\nIts text so far:\nreport')

  await host.say(child, play(step('again'), 'just in time'))
  expect(host.seenBy(parent)).toContain('"busy" answered:\njust in time')
})

it('lets the news of a spent budget reach the top through an idle child, which can do no more work', async () => {
  const spend = { after: 'spend', tokens: 2000, calls: [use('glob', { pattern: '*' })] }
  const goOn = { text: 'my leaf was cut off', calls: [use('write', { file_path: 'late', content: 'x' })] }
  const top = await host.createSession()
  const middle = await host.spawn(top, 'middle', play({ calls: [delegate('leaf', play(spend))] }, 'early', goOn))
  await host.settle([await host.childId(middle, 'leaf')])
  host.cue('spend')
  await host.settle()

  expect(host.requestsOf(top).at(-1).inputs).toEqual([expect.stringMatching(/maxTreeTokens[^]*my leaf was cut off/)])
  expect(host.requestsOf(middle)).toHaveLength(3)
  expect(existsSync(join(host.project, 'late'))).toBe(false)
})
