// What outlasts a shutdown of DSH.
import { beforeAll, expect, it, onTestFinished } from 'vitest'
import { DEFAULT_MODEL, delegate, occurrences, play, use } from '../../rig/index.ts'
import { host, rememberDefaultModel, useSettings } from '../../rig/shared.ts'
import {
  asks,
  expectAnswerArrives,
  fork,
  lentTo,
  parentWithHistory,
  persona,
  poet,
  sawQuestion,
  template,
  TOOLS,
} from '../core-support.ts'
import { shareRestarts } from '../../rig/restarts.ts'

const provider = 'deepseek-official'

useSettings({ 'subagent-templates': { maxTreeTokens: 1000 } })
beforeAll(rememberDefaultModel)
const together = shareRestarts('SIGTERM')

it(
  'opens a closed child for a message although its ancestors are closed too',
  together(async restart => {
    const parent = await host.createSession()
    await host.say(parent, 'Hello.')
    const request = { parentId: parent, name: 'child', templateId: 'general', prompt: 'Rest.' }
    const child = await host.inside(async (ctx, it) => (await ctx.subagentTemplates.spawn(it)).id, request)
    await host.settle()
    await restart()

    await host.inside((ctx, it) => ctx.subagentTemplates.message(it.child, it.text), {
      child,
      text: play('Awake again'),
    })
    await host.model.waitFor(({ sessionId, says }) => sessionId === child && says('Awake again'))
    await host.settle()
    await host.open(parent)

    expect(
      (await host.model.waitFor(({ sessionId, says }) => sessionId === parent && says('answered:\nAwake again')))
        .sessionId,
    ).toBe(parent)
  }),
)

it(
  "holds a child's question for a closed parent",
  together(async restart => {
    const parent = await host.createSession()
    const child = await host.spawn(parent, 'scout', 'rest')
    await host.settle()
    await restart()
    await host.prompt(child, asks())
    await host.until((ctx, id) => ctx.subagentTemplates.child(id).asking, child)
    expect(await host.inside((ctx, id) => ctx.agents.get(id) !== undefined, parent)).toBe(false)
    await host.open(parent)
    await sawQuestion(parent)
    await expectAnswerArrives(parent)
  }),
)

it(
  'leaves a fork and its parent each whole when the other is erased',
  together(async restart => {
    const top = await parentWithHistory()
    const middle = await host.spawn(top, 'middle', play({ calls: [fork('leaf', 'Go.')] }), { context: 'fork' })
    const leaf = await host.childId(middle, 'leaf')
    await host.settle()
    const { results } = await host.act(top, use('delete_subagent', { names: ['middle'], permanent: true }))
    await restart()
    await host.say(leaf, 'Still there?')
    await host.say(top, 'Still there?')

    expect(results[0]).toContain('Erased: "middle"')
    for (const id of [top, leaf]) expect(host.seenBy(id)).toMatch(/The secret is 42[^]*Still there/)
  }),
)

it(
  'still lends the tools after the last delete, for as long as their plugin is loaded',
  together(async restart => {
    const parent = await host.createSession()
    await host.spawn(parent, 'scout', 'look')
    await host.settle()
    await host.act(parent, use('delete_subagent', { names: ['*'] }))
    await host.settle()
    await restart()
    expect(await lentTo(parent)).toEqual(TOOLS)

    onTestFinished(() => host.setLoaded('subagent-child-tools', true))
    await host.setLoaded('subagent-child-tools', false)
    expect(await lentTo(parent)).not.toContain('wait_subagents')
    await host.setLoaded('subagent-child-tools', true)
    expect(host.dsh.output).not.toContain('dsh-subagent-suite:')
  }),
)

it(
  'stops a tree at maxTreeTokens, and neither a delete nor a restart refills it',
  together(async restart => {
    const step = { tokens: 400, calls: [use('glob', { pattern: '*' })] }
    const parent = await host.createSession()
    await host.spawn(parent, 'bystander', play({ after: 'never' }))
    const spender = await host.spawn(parent, 'spender', play(step, step, step, step, step))
    await host.settle()
    expect(host.requestsOf(spender)).toHaveLength(3)
    expect(occurrences(host.seenBy(parent), "was cut off at its tree's token limit (maxTreeTokens)")).toBe(2)

    await host.act(parent, use('delete_subagent', { names: ['*'] }))
    await restart()
    expect((await host.act(parent, delegate('more', 'go'))).results[0]).toContain('maxTreeTokens: 1000')
    expect((await host.act(await host.createSession(), delegate('more', 'go'))).results[0]).toContain('Started')
    await host.settle()
  }),
)

// Last, because it changes the default model.
it(
  "lets a template shape a child's first request, yield to the user's model, and outlast its own removal",
  together(async restart => {
    await host.configure('subagent-templates', { templates: [template('general'), poet] })
    const expectOutfit = request => {
      expect(request.system).toContain(persona)
      expect(request.toolNames.toSorted()).toEqual(['ask_parent', 'glob', 'grep', 'read'])
      expect(request.maxTokens).toBe(777)
    }
    const parent = await host.createSession()
    const forbidden = play({ calls: [use('write', { file_path: 'x', content: 'x' }), delegate('sub', 'x')] })
    const child = await host.spawn(parent, 'bard', forbidden, { template: 'poet' })
    await host.settle()

    const [first, second] = host.requestsOf(child)
    expectOutfit(first)
    expect(first).toMatchObject({ model: 'deepseek-v4-pro', effort: 'low' })
    expect(second.results.map(result => result.slice(0, 5))).toEqual(['Error', 'Error'])
    expect(host.requestsOf(parent).at(-1).system).not.toContain(persona)
    expect(await host.open(child)).toEqual({ provider, model: 'deepseek-v4-pro', reasoningEffort: 'low' })

    await host.selectModel(child, { provider, model: DEFAULT_MODEL, reasoningEffort: 'max' })
    await host.say(child, 'again')
    expect(host.requestsOf(child).at(-1)).toMatchObject({ model: DEFAULT_MODEL, effort: 'max' })

    await host.selectModel(parent, { provider, model: 'deepseek-v4-pro', reasoningEffort: 'high' })
    await host.configure('subagent-templates', { templates: [template('general')] })
    await restart()
    await host.say(child, 'once more')
    expectOutfit(host.requestsOf(child).at(-1))
    expect(host.requestsOf(child).at(-1)).toMatchObject({ model: DEFAULT_MODEL, effort: 'max' })
  }),
)
