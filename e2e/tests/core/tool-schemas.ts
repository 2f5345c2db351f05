// A provider refuses a whole request over one tool's schema, so this checks every schema that the model is sent.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import pydantic from '../../../packages/structured-results/tests/generated/pydantic.json' with { type: 'json' }
import { delegate, play, use, writeFiles } from '../../rig/index.ts'
import { host } from '../../rig/shared.ts'
import { rulesBrokenBy } from '../provider-rules.ts'

const submit = args => ({ calls: [use('submit_result', args)] })

it('sends parents and children only tools that OpenAI, Anthropic, Gemini and DeepSeek accept', async () => {
  const cwd = join(host.project, 'schemas')
  await writeFiles(cwd, { 'a.txt': 'a' })
  const git = (...args) => execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@localhost', ...args], { cwd })
  git('init', '-q')
  git('add', '.')
  git('commit', '-qm', 'Start')
  const parent = await host.createSession({ cwd })
  const write = { calls: [use('write', { file_path: 'b.txt', content: 'b' })] }
  await host.spawn(parent, 'writer', play(write, { calls: [delegate('helper', 'Help.')] }), { isolation: 'worktree' })
  const union = { type: 'object', properties: { a: { type: 'array' } }, anyOf: [{ required: ['a'] }] }
  await host.spawn(parent, 'typed', play(submit({ value: { a: [] } })), { schema: union })
  await host.settle()
  await host.say(parent, 'Hello.')

  const tools = host.model.requests.flatMap(request => request.tools)
  expect(tools.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['subagent', 'message_subagent', 'merge_subagent', 'ask_parent', 'submit_result']),
  )
  expect([...new Set(tools.flatMap(rulesBrokenBy))]).toEqual([])
})

it('runs a batch whose items are of any type', async () => {
  const parent = await host.createSession()
  const items = ['text', 7, { id: 1 }, ['a', 'b']]
  await host.act(parent, delegate('each', 'Look at <{{item}}>.', { items, run_in_background: false }))

  const tasks = host.model.requests.flatMap(({ inputs }) => /Look at <(.*)>/.exec(inputs.join('\n'))?.[1] ?? [])
  expect(tasks).toEqual(expect.arrayContaining(['text', '7', '{"id":1}', '["a","b"]']))
})

it('refuses an option whose schema a provider would refuse', async () => {
  const add = host.inside(
    ctx => void ctx.subagentTemplates.addOption({ name: 'tags', schema: { type: 'array' }, help: '' })(),
  )
  await expect(add).rejects.toThrow('tags is an array without `items`')
})

it("takes pydantic's schema, and a list in the answer that was sent as JSON text", async () => {
  const parent = await host.createSession()
  const findings = [{ kind: 'bug', severity: 'low', span: [1, 2] }]
  const answer = { findings, file: 'a.ts', slug: 'a_b', confidence: 0.07 }
  const prompt = play(submit({ ...answer, findings: JSON.stringify(findings) }))
  const child = await host.spawn(parent, 'c', prompt, { schema: pydantic.Review })
  await host.settle()

  expect(host.requestsOf(child)[0].tools.flatMap(rulesBrokenBy)).toEqual([])
  expect(host.seenBy(parent)).toContain(`"c" answered:\n${JSON.stringify(answer)}`)
})

it('gives back an answer on which a backtracking match would never end', async () => {
  const parent = await host.createSession()
  const words = 'Authentication middleware rejects valid refresh tokens'
  const prompt = play(submit({ value: `${words}.` }), submit({ value: words }))
  const child = await host.spawn(parent, 'c', prompt, { schema: { type: 'string', pattern: '^(\\w+\\s?)+$' } })
  await host.settle()

  expect(host.requestsOf(child)[1].results[0]).toContain('must match pattern')
  expect(host.seenBy(parent)).toContain(`"c" answered:\n"${words}"`)
})
