// What outlasts a kill of DSH. The tests that leave children working come last.
import { randomUUID } from 'node:crypto'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { beforeAll, expect, it } from 'vitest'
import { DEFAULT_MODEL, delegate, occurrences, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import {
  AT_FIRST,
  build,
  finish,
  firstOf,
  fork,
  lent,
  lentTo,
  OF_CHILD,
  parentWithHistory,
  template,
  TOOLS,
  waitsForCommand,
} from '../core-support.ts'
import { shareRestarts } from '../../rig/restarts.ts'

const provider = 'deepseek-official'
const critic = {
  context: 'fork',
  model: 'blind',
  persona: 'You judge.',
  permission: 'read-only',
  toolFilter: { allow: ['read', 'write'] },
}

// DSH's own models stay as they are, since lending depends on what they can do.
beforeAll(async () => {
  const own = await host.inside(ctx => ctx.settings.describe().find(({ ns }) => ns === 'llm-deepseek').value.models)
  await host.configure('llm-deepseek', { models: [...own, { id: 'blind' }, { id: 'pro' }, { id: 'dear' }] })
})
useSettings({
  'llm-deepseek': {},
  'subagent-agent-files': { modelAliases: { opus: { provider, model: 'pro' } } },
  'subagent-route-pools': { pools: { spare: { routes: [{ provider, model: 'pooled' }] } } },
  'subagent-templates': {
    maxDepth: 2,
    maxTreeSize: 10,
    allowedModels: [DEFAULT_MODEL, 'blind', 'pro', 'spare'],
    templates: [
      template('general'),
      template('thrifty', { provider, model: 'dear', allowedModels: ['blind'] }),
      template('critic', critic),
      template('scout', { persona: 'You look.' }),
    ],
  },
})
const together = shareRestarts('SIGKILL')

it(
  'lends the tools after a first delegation, through reloads, a kill and the last delete',
  together(async restart => {
    const [parent, loner] = [await host.createSession(), await host.createSession()]
    expect(await lentTo(parent)).toEqual(AT_FIRST)
    expect(lent(await host.act(parent, delegate('scout', 'look')))).toEqual(TOOLS)
    await host.settle()
    const child = await host.childId(parent, 'scout')
    expect(lent(host.requestsOf(child)[0])).toEqual(OF_CHILD)
    expect(host.seenBy(child)).toContain('You are subagent "scout", working for a parent agent. Neither of you sees')

    for (const row of ['subagent-child-tools', 'subagent-ask-parent', 'subagent-templates']) await host.reload(row)
    expect([await lentTo(parent), await lentTo(child), await lentTo(loner)]).toEqual([TOOLS, OF_CHILD, AT_FIRST])
    expect((await host.act(parent, use('wait_subagents'))).results).toEqual(['Finished: "scout".'])

    await restart()
    expect([await lentTo(child), await lentTo(parent), await lentTo(loner)]).toEqual([OF_CHILD, TOOLS, AT_FIRST])

    expect(lent(await host.act(parent, use('delete_subagent', { names: ['*'] })))).toEqual(TOOLS)
    await host.settle()
    expect(host.dsh.output).not.toContain('dsh-subagent-suite:')
  }),
)

it(
  'stops a model that always spawns three at maxDepth and at exactly maxTreeSize, each time the user writes',
  together(async restart => {
    host.model.script = ({ says, toolNames }) =>
      says('multiply') && toolNames.includes('subagent')
        ? { calls: [1, 2, 3].map(() => delegate(randomUUID(), 'multiply')) }
        : 'done'
    const depths = id =>
      host.inside(({ subagentChildren: s }, id) => s.descendantsOf(id).map(c => s.ancestorsOf(c.id).length), id)
    const cwd = join(host.project, 'multiply')
    await mkdir(cwd)
    const top = await host.createSession({ cwd })
    await host.say(top, 'multiply')
    expect((await depths(top)).toSorted((a, b) => a - b).join('')).toBe('1112222222')
    const leaves = host.model.requests.filter(({ toolNames }) => !toolNames.includes('subagent'))
    expect(new Set(leaves.map(({ sessionId }) => sessionId)).size).toBe(7)
    expect(host.model.requests.flatMap(({ results }) => results).join()).toMatch(
      /maxTreeSize: 10.*delete finished ones/,
    )

    await restart()
    await host.say(top, 'multiply')
    expect(await depths(top)).toHaveLength(20)
    expect((await host.listSessions()).filter(row => row.cwd === cwd)).toHaveLength(21)
  }),
)

it(
  'runs a child on the model of the call, by any of its names, also for a follow-up after a restart',
  together(async restart => {
    const parent = await host.createSession()
    const requestsOf = async name => host.requestsOf(await host.childId(parent, name))
    const names = ['blind', `${provider}/pro`, 'Opus', 'spare']
    await host.act(
      parent,
      ...names.map(model => delegate(model, 'Go.', { model })),
      delegate('own', 'Go.', { template: 'thrifty' }),
      delegate('won', 'Go.', { template: 'thrifty', model: 'blind' }),
    )
    await host.settle()
    await restart()
    const all = [...names, 'own', 'won']
    await host.act(parent, ...all.map(name => use('message_subagent', { name, message: 'More.' })))
    await host.settle()

    const expected = ['blind', 'pro', 'pro', 'pooled', 'dear', 'blind']
    const models = await Promise.all(all.map(async name => (await requestsOf(name)).map(({ model }) => model)))
    expect(models).toEqual(expected.map(model => [model, model]))
    expect(
      await host.inside((ctx, id) => ctx.subagentTemplates.childrenOf(id).map(({ model }) => model), parent),
    ).toEqual(expected)
  }),
)

it(
  "applies the template's model, persona, tools and rights to a fork, also after a restart",
  together(async restart => {
    const parent = await parentWithHistory()
    const write = { calls: [use('write', { file_path: 'no.txt', content: 'x' })] }
    const child = await host.spawn(parent, 'critic', play(write, 'Judged'), { template: 'critic' })
    await host.settle()
    await restart()
    await host.act(
      parent,
      use('message_subagent', { name: 'critic', message: play(write, 'Judged again') }),
      fork('late', 'Go.'),
    )
    await host.settle()

    const requests = host.requestsOf(child)
    expect(requests.map(({ model }) => model)).toEqual(['blind', 'blind', 'blind', 'blind'])
    for (const request of [requests[1], requests[3]]) {
      expect(request.system + request.transcript).toContain('You judge.')
      expect(request.toolNames.toSorted()).toEqual(['ask_parent', 'read'])
      expect(request.transcript).toContain('The secret is 42.')
      expect(request.results[0]).toContain('read-only')
    }
    expect(host.seenBy(parent).match(/answered:\nJudged.*/g)).toEqual(['answered:\nJudged', 'answered:\nJudged again'])
    expect((await firstOf(parent, 'late')).transcript).toContain('The secret is 42.')
  }),
)

it(
  "puts the deaths of its children in a parent's first request",
  together(async restart => {
    const hangs = play({ text: 'Never', after: 'never' })
    const parent = await host.createSession()
    const children = [await host.spawn(parent, 'one', hangs), await host.spawn(parent, 'two', hangs)]
    await host.settle(children)
    await restart()
    host.model.requests.length = 0
    await host.say(parent, 'How is it going?')

    const [first] = host.requestsOf(parent)
    expect(occurrences(first.transcript, 'died with the host')).toBe(2)
    expect(occurrences(host.seenBy(parent), 'died with the host')).toBe(2)
  }),
)

it(
  'reports that a child died, if DSH is killed while it waits for its command',
  together(async restart => {
    const schema = { type: 'object', properties: { state: { type: 'string' } }, required: ['state'] }
    const submit = { calls: [use('submit_result', { state: 'building' })] }
    const top = await host.createSession()
    const child = await host.spawn(top, 'builder', play(build('four'), 'Waiting'))
    const typed = await host.spawn(top, 'typed', play(build('four'), submit), { schema })
    for (const id of [child, typed]) {
      await waitsForCommand(id)
      await host.inside((ctx, id) => ctx.sessions.flush(ctx.sessions.get(id)), id)
    }
    await restart()
    finish('four')
    await host.say(top, 'And?')
    expect(host.seenBy(top)).toContain('"builder" died')
    expect(host.seenBy(top)).toContain('"typed" died')
  }),
)

// Last, because a sibling waits for five seconds at most.
it(
  'does not call a child dead that a kill found waiting for its sibling, since it starts by itself',
  together(async restart => {
    const parent = await host.createSession()
    const names = ['a', 'b', 'c']
    await host.act(
      parent,
      ...names.map(name => delegate(name, play({ after: 'restart', text: 'seen' }), { template: 'scout' })),
    )
    const ids = await Promise.all(names.map(name => host.childId(parent, name)))
    await host.model.waitFor(r => ids.includes(r.sessionId))
    await host.inside((ctx, all) => Promise.all(all.map(id => ctx.sessions.flush(ctx.agents.get(id).session))), ids)
    await restart()
    host.cue('restart')
    await host.prompt(parent, 'go on')
    const told = name => host.seenBy(parent).match(new RegExp(`(?<=subagent "${name}" )(died|answered)`, 'g')) ?? []
    await host.model.waitFor(() => names.every(name => told(name).length > 0))
    await host.settle()
    expect(names.map(name => told(name).length)).toEqual([1, 1, 1])
  }),
)
