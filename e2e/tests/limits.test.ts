import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest'
import { delegate, occurrences, play, type Stage, startStage, use } from '../rig/index.ts'

let host: Stage, staged
beforeAll(async () => {
  host = await startStage()
  staged = host.model.script
})
afterAll(() => host[Symbol.asyncDispose]())
afterEach(async () => {
  host.model.script = staged
  await host.resetSettings('subagent-templates')
})

const limit = config => host.configure('subagent-templates', config)

it('stops a model that always spawns three at maxDepth and at exactly maxTreeSize, each time the user writes', async () => {
  host.model.script = ({ says, toolNames }) =>
    says('multiply') && toolNames.includes('subagent')
      ? { calls: [1, 2, 3].map(() => delegate(randomUUID(), 'multiply')) }
      : 'done'
  await limit({ maxDepth: 2, maxTreeSize: 10 })
  const depths = id =>
    host.inside(({ subagentChildren: s }, id) => s.descendantsOf(id).map(c => s.ancestorsOf(c.id).length), id)
  const top = await host.createSession()
  await host.say(top, 'multiply')
  expect((await depths(top)).toSorted((a, b) => a - b).join('')).toBe('1112222222')
  const leaves = host.model.requests.filter(({ toolNames }) => !toolNames.includes('subagent'))
  expect(new Set(leaves.map(({ sessionId }) => sessionId)).size).toBe(7)
  expect(host.model.requests.flatMap(({ results }) => results).join()).toMatch(/maxTreeSize: 10.*delete finished ones/)

  await host.restart('SIGKILL')
  await host.say(top, 'multiply')
  expect(await depths(top)).toHaveLength(20)
  expect(await host.listSessions()).toHaveLength(21)
})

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
  await limit({ maxActiveSubagents: 2, whenFull: 'refuse' })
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
})

it('cuts each turn at maxSteps, keeps its text, and lets an answer at the last step stand', async () => {
  const templates = [{ id: 'general', name: 'G', description: 'G', maxSteps: 2 }]
  await limit({ templates })
  const step = text => ({ text, calls: [use('glob', { pattern: '*' })] })
  const parent = await host.createSession()
  const child = await host.spawn(parent, 'busy', play(step('one'), step('two'), 'report'))
  await host.settle()
  expect(host.requestsOf(child)).toHaveLength(3)
  expect(host.seenBy(parent)).toContain('"busy" was cut off at its step limit (maxSteps):\nIts text so far:\nreport')

  await host.say(child, play(step('again'), 'just in time'))
  expect(host.seenBy(parent)).toContain('"busy" answered:\njust in time')
})

it('stops a tree at maxTreeTokens, and neither a delete nor a restart refills it', async () => {
  await limit({ maxTreeTokens: 1000 })
  const step = { tokens: 400, calls: [use('glob', { pattern: '*' })] }
  const parent = await host.createSession()
  await host.spawn(parent, 'bystander', play({ after: 'never' }))
  const spender = await host.spawn(parent, 'spender', play(step, step, step, step, step))
  await host.settle()
  expect(host.requestsOf(spender)).toHaveLength(3)
  expect(occurrences(host.seenBy(parent), "was cut off at its tree's token limit (maxTreeTokens)")).toBe(2)

  await host.act(parent, use('delete_subagent', { names: ['*'] }))
  await host.restart()
  expect((await host.act(parent, delegate('more', 'go'))).results[0]).toContain('maxTreeTokens: 1000')
  expect((await host.act(await host.createSession(), delegate('more', 'go'))).results[0]).toContain('Started')
})

it('lets the news of a spent budget reach the top through an idle child, which can do no more work', async () => {
  await limit({ maxTreeTokens: 1000 })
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
