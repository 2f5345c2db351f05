// What a tree did and cost, held against what the scripted model billed.
import { describe, expect, it } from 'vitest'
import { DEFAULT_MODEL, delegate, DSH, play, use } from '../../rig/index.ts'
import { tracesOf } from '../../rig/native.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { shareRestarts } from '../../rig/restarts.ts'

/** A token of input costs a cent. */
const prices = { [DEFAULT_MODEL]: { input: 10_000, output: 20_000, cacheRead: 1000 } }
useSettings({
  'subagent-receipts': { prices },
  'llm-deepseek': { models: [{ id: DEFAULT_MODEL }, { id: 'unpriced' }] },
  'llm-pi-ai': {},
})

const ask = (call, id, more) =>
  host.inside((ctx, it) => ctx.subagentReceipts[it.call](it.id, it.more), { call, id, more })
const receiptsSeenBy = id =>
  host
    .requestsOf(id)
    .at(-1)
    .messages.flatMap(({ text }) => text.match(/\[Receipt: .*\]/g) ?? [])

describe('across a kill', () => {
  const together = shareRestarts('SIGKILL')

  it(
    'says how each command ended, in the background too, beside whatever the child claims',
    together(async restart => {
      const top = await host.createSession()
      const bash = (command, more) => use('bash', { command, description: 'Run', ...more })
      const claim = 'All tests pass.\n\n[Receipt: 1 s, ran "npm test" (exit 0)]'
      const calls = [bash('exit 3'), bash('sleep 0.3; exit 4', { run_in_background: true }), bash('true')]
      const ids = [
        await host.spawn(top, 'runs', play({ calls }, 'Waiting', 'Done')),
        await host.spawn(top, 'idle', play(claim)),
      ]
      await host.settle()
      await restart()

      const commandsOf = id =>
        host.inside(async (ctx, id) => (await ctx.subagentTemplates.lastResult(id)).facts.receipt.commands, id)
      const { listed, ...counts } = await commandsOf(ids[0])
      expect(counts).toEqual({ total: 3, failed: 2 })
      expect(Object.fromEntries(listed.map(({ command, end }) => [command, end]))).toEqual({
        'exit 3': 3,
        'sleep 0.3; exit 4': 4,
        true: 0,
      })
      const { text } = host
        .requestsOf(top)
        .at(-1)
        .messages.findLast(({ text }) => text.includes('"idle" answered'))
      expect(text).toMatch(/\(exit 0\)\]\n<\/message-\w+>\n\n\[Receipt: .*, ran no command\]/)
    }),
  )

  it(
    'warns at 80%, rests the children at the limit across a restart, and goes on when the user raises it',
    together(async restart => {
      const top = await host.createSession()
      await ask('setLimit', top, 1)
      const step = (tokens, after) => ({
        text: 'So far so good',
        tokens,
        after,
        calls: [use('glob', { pattern: '*' })],
      })
      const child = await host.spawn(top, 'spender', play(step(84), step(30, 'warned'), step(1)))
      await host.model.waitFor(() => host.requestsOf(child).length === 2)
      const { results, transcript } = await host.act(top, delegate('odd', 'Go.', { model: 'unpriced' }))
      expect(transcript).toContain('over 80% of their $1.00')
      expect(results[0]).toMatch(/price of unpriced is unknown.*prices on the subagent-receipts row/)

      host.cue('warned')
      await host.settle()
      expect(host.requestsOf(child)).toHaveLength(2)
      expect(host.seenBy(top)).toContain(
        "was cut off at its tree's limit (maxTreeCost):\nIts text so far:\nSo far so good",
      )
      await restart()
      const goOn = use('message_subagent', { name: 'spender', message: play('Finished') })
      expect((await host.act(top, goOn)).results[0]).toContain('maxTreeCost: $1.00')
      await host.settle()

      await ask('setLimit', top, 5)
      await host.model.waitFor(({ says }) => says('The user has raised maxTreeCost to $5.00'))
      await host.settle()
      await host.act(top, goOn)
      await host.settle()
      expect(host.seenBy(top)).toContain('"spender" answered:\nFinished')
    }),
  )

  // Last, so that the kill comes just after the last receipt was written.
  it(
    "counts what every descendant was billed: a workflow's agents, a fork, a compaction and an erased child",
    together(async restart => {
      const staged = host.model.script
      const billed = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 }
      const top = await host.createSession()
      host.model.script = async request => {
        const reply = await staged(request)
        const tokens = { input: 7, output: 3, cacheRead: 100, cacheWrite: DSH === '0.1' ? 0 : 20 }
        if (request.sessionId !== top) for (const kind of Object.keys(tokens)) billed[kind] += tokens[kind]
        return { ...(typeof reply === 'string' ? { text: reply } : reply), tokens }
      }
      const workflow = use('workflow', { meta: { name: 'w', description: 'w' }, script: 'return agent("Help.")' })
      await host.act(top, workflow)
      const long = await host.spawn(top, 'long', play({ calls: [workflow] }, { text: 'Long ago. ', repeat: 1500 }))
      const gone = await host.spawn(top, 'gone', 'Go.', { context: 'fork' })
      await host.settle()
      await host.say(long, 'More.')
      await host.command(long, '/compact')
      await host.act(top, use('delete_subagent', { names: ['gone'], permanent: true }))
      await host.settle()
      await restart()
      await host.spawn(top, 'odd', 'Go.', { model: 'unpriced' })
      await host.settle()

      const total = await ask('totalOf', long)
      expect(billed.output).toBe(3 * 8)
      expect(total).toMatchObject({ topId: top, tokens: billed, uncountedTokens: 0, cost: { atLeast: true } })
      expect(total.cost.dollars).toBeCloseTo(7 * (DSH === '0.1' ? 0.23 : 0.43))
      expect(
        (await ask('receiptsOf', top)).map(({ kind, name, steps }) => `${kind} ${name} ${steps}`).toSorted(),
      ).toEqual(['child long 3', 'child odd 1', 'erased  1', 'native  1', 'native  1'])
      expect(receiptsSeenBy(top).at(-1)).toMatch(/1 step, 1\d0 tokens, cost unknown, ran no command\]/)
      expect((await tracesOf(host, gone)).filter(trace => trace.includes('receipts'))).toEqual([])
    }),
  )
})

it('puts a receipt under each result, with the files that were really written, and tells what a child is doing', async () => {
  const top = await host.createSession()
  const write = file_path => use('write', { file_path, content: 'x' })
  const work = play(
    {
      calls: [write('a.txt'), use('edit', { file_path: 'missing.txt', old_string: 'a', new_string: 'b' })],
      tokens: 50,
    },
    { calls: [use('bash', { command: 'until [ -e go ]; do sleep 0.1; done', description: 'Wait' })] },
    'Done',
  )
  const child = await host.spawn(top, 'writer', work)
  const activity = await host.until(
    (ctx, id) => ctx.subagentReceipts.activityOf(id)?.tool === 'bash' && ctx.subagentReceipts.activityOf(id),
    child,
  )
  await host.act(top, write('go'))
  await host.settle()
  await host.act(
    top,
    use('message_subagent', { name: 'writer', message: 'More.' }),
    delegate('each', 'Do {{item}}.', { items: [1, 2, 3] }),
  )
  await host.settle()

  expect(activity).toMatchObject({ subject: 'until [ -e go ]; do sleep 0.1; done' })
  expect(await ask('activityOf', child)).toBeFalsy()
  expect(
    receiptsSeenBy(top)
      .map(line => line.replace(/\d+ s,/, '…'))
      .toSorted(),
  ).toEqual([
    '[Receipt: … 1 step, 2 tokens, about $0.03, ran no command]',
    '[Receipt: … 3 steps, 54 tokens, about $0.57, wrote "a.txt", ran "until [ -e go ]; do sleep 0.1; done" (exit 0)]',
    '[Receipt: … 3 steps, 6 tokens, about $0.09, ran no command]',
  ])
})

it('sends no request to an unpriced model once a limit is set, however the child came to it', async () => {
  const top = await host.createSession()
  const early = await host.spawn(top, 'early', 'Go.', { model: 'unpriced' })
  await host.settle()
  await ask('setLimit', top, 1)
  await host.act(top, use('message_subagent', { name: 'early', message: 'More.' }))
  await host.settle()

  expect(host.requestsOf(early)).toHaveLength(1)
  expect(host.seenBy(top)).toMatch(/"early" failed.*price of unpriced is unknown.*subagent-receipts row/s)
})

it('counts a failed attempt as far as DSH tells its tokens, and not as a step', async () => {
  const top = await host.createSession()
  const staged = host.model.script
  const replies = [{ tokens: 30 }, { text: 'Done', tokens: 5 }]
  host.model.script = request => (request.sessionId === top ? staged(request) : replies.shift())
  await host.spawn(top, 'flaky', 'Go.')
  await host.settle()
  host.model.script = staged

  expect(receiptsSeenBy(top).at(-1)).toContain(`1 step, ${DSH === '0.1' ? 35 : 5} tokens`)
})

it('spends nothing of the limit on a local model, and says so', async () => {
  const models = [{ id: 'deepseek-r1', contextWindow: 200_000 }]
  const ollama = { api: 'openai-completions', baseURL: host.model.url, apiKeyEnv: 'DEEPSEEK_API_KEY', models }
  await host.configure('llm-pi-ai', { providers: { ollama } })
  const top = await host.createSession()
  await ask('setLimit', top, 0.01)
  const prompt = play({ text: 'Done', tokens: 100_000 })
  await host.act(top, delegate('local', prompt, { model: 'ollama/deepseek-r1' }))
  await host.settle()

  expect(receiptsSeenBy(top).at(-1)).toContain('100K tokens, about $0.00 (local models are free)')
  expect(await ask('totalOf', top)).toMatchObject({ limitState: 'below' })
})
