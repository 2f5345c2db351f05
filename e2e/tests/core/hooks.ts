// The core's hooks and options, used by listeners that are registered inside the real host.
import { afterEach, expect, it } from 'vitest'
import { delegate, occurrences, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'

const templates = [
  { id: 'general', name: 'General', description: 'Anything.' },
  {
    id: 'reader',
    name: 'Reader',
    description: 'Reads.',
    permission: 'read-only',
    toolFilter: { allow: ['read', 'write', 'peek'] },
  },
  { id: 'loud', name: 'Loud', description: 'Shouts.', tone: 'loud' },
]

useSettings({ 'subagent-templates': { templates } })
afterEach(() => host.inside(() => globalThis.undo?.splice(0).forEach(dispose => dispose())))

it('runs every prepare listener, keeps its data, and lets none of them change rights', async () => {
  await host.inside(ctx => {
    globalThis.undo = [
      // It forgets to call next.
      ctx.on('subagent-templates/prepare', plan => {
        delete plan.template.permission
        delete plan.template.toolFilter
        plan.data.first = 1
      }),
      ctx.on('subagent-templates/prepare', (plan, next) => {
        plan.prompt = `Be brief.\n${plan.prompt}`
        plan.notes.push('It was told to be brief.')
        return next()
      }),
    ]
  })
  const parent = await host.createSession()
  const write = play({ calls: [use('write', { file_path: 'no.txt', content: 'x' })] })
  const child = await host.spawn(parent, 'reader', write, { template: 'reader' })
  await host.settle()

  const [first, second] = host.requestsOf(child)
  expect(first.says('Be brief.')).toBe(true)
  expect(first.toolNames).not.toContain('bash')
  expect(second.results[0]).toMatch(/read-only/)
  expect(host.seenBy(parent)).toContain('[It was told to be brief.]')
  expect(await host.inside((ctx, id) => ctx.subagentTemplates.child(id).data, child)).toEqual({ first: 1 })
})

it('refuses a spawn with the message of a listener that throws, undoes the others, and frees the name', async () => {
  await host.inside(ctx => {
    globalThis.undone = []
    const undoing = name => (plan, next) => (plan.onFailure(() => globalThis.undone.push(name)), next())
    globalThis.undo = [
      ctx.on('subagent-templates/prepare', undoing('a')),
      ctx.on('subagent-templates/prepare', undoing('b')),
      ctx.on('subagent-templates/prepare', ({ prompt }, next) =>
        prompt === 'bad' ? Promise.reject(new Error('No disk')) : next(),
      ),
    ]
  })
  const parent = await host.createSession()

  expect((await host.act(parent, delegate('x', 'bad'))).results[0]).toContain('No disk. No subagent was started.')
  expect((await host.act(parent, delegate('x', 'good'))).results[0]).toContain('Started')
  expect(await host.inside(() => globalThis.undone)).toEqual(['b', 'a'])
})

it('gives a child tools and text within its filter, and tells of its activity, past listeners that throw', async () => {
  await host.inside(ctx => {
    globalThis.seen = []
    const fail = () => {
      throw new Error('a faulty plugin')
    }
    globalThis.undo = [
      ...['open', 'activity', 'result', 'removed'].map(hook => ctx.on(`subagent-templates/${hook}`, fail)),
      ctx.subagentTemplates.addFacts(fail),
      ctx.on('subagent-templates/open', opening => {
        opening.addPrompt(`Hello {{${opening.child.name}}}.`)
        for (const name of ['peek', 'poke']) {
          opening.addTool({
            name,
            description: 'Looks.',
            parameters: { type: 'object', properties: {} },
            execute: () => 'a cat',
          })
        }
      }),
      ctx.on('subagent-templates/activity', (_, { kind, tool }) => globalThis.seen.push(tool ?? kind)),
      ctx.on('subagent-templates/result', (result, next) => {
        Object.assign(result, { text: `Not good enough: ${result.text}`, outcome: 'failed' })
        return next()
      }),
      ctx.on('subagent-templates/removed', ({ child, notes }) => void notes.push(`Tidied up after ${child.name}.`)),
    ]
  })
  const parent = await host.createSession()
  const child = await host.spawn(parent, 'cat', play({ calls: [use('peek')] }, 'Meow'), { template: 'reader' })
  await host.settle()

  const [first, second] = host.requestsOf(child)
  expect(first.says('Hello {{cat}}.')).toBe(true)
  expect(first.toolNames.filter(name => name.startsWith('p'))).toEqual(['peek'])
  expect(second.results).toEqual(['a cat'])
  expect(await host.inside(() => globalThis.seen.join(' '))).toBe(
    'step-start peek call-end step-end step-start step-end',
  )
  expect(occurrences(host.seenBy(parent), 'subagent "cat" failed:\nNot good enough: Meow')).toBe(1)
  const { results } = await host.act(parent, use('list_subagents'), use('delete_subagent', { names: ['cat'] }))
  expect(results).toEqual([expect.stringContaining('idle (failed)'), 'Deleted: "cat".\nTidied up after cat.'])
})

it('makes an option an argument and a template field, for as long as it is added', async () => {
  const parent = await host.createSession()
  const without = await host.act(parent, delegate('a', 'x', { template: 'loud' }), delegate('b', 'x', { tone: 'soft' }))
  expect(without.results).toEqual([
    expect.stringContaining('"tone" is not a known key'),
    expect.stringContaining('no argument "tone"'),
  ])

  await host.inside(ctx => {
    globalThis.undo = [
      ctx.subagentTemplates.addOption({
        name: 'tone',
        schema: { type: 'string', enum: ['soft', 'loud'] },
        help: 'How.',
      }),
      ctx.on(
        'subagent-templates/prepare',
        (plan, next) => (plan.notes.push(`tone ${plan.request.options.tone}`), next()),
      ),
    ]
  })
  const calls = [{}, { tone: 'Soft' }, { tone: null }, { tone: 'rude' }].map((more, n) =>
    delegate(`c${n}`, 'x', { template: 'loud', ...more }),
  )
  const { results } = await host.act(parent, ...calls)

  expect(results.map(result => /tone \w+|must be one of/.exec(result)?.[0])).toEqual([
    'tone loud',
    'tone soft',
    'tone loud',
    'must be one of',
  ])
})

it('lets a bad template of a source cost only itself', async () => {
  await host.inside(ctx => {
    const good = { id: 'good', name: 'Good', description: 'Fine.', origin: 'user' }
    const catalogue = { templates: [{ id: 'mute', name: 'Mute', origin: 'user' }, null, good], problems: [] }
    globalThis.undo = [async () => catalogue, async () => undefined].map(source =>
      ctx.subagentTemplates.addSource(source),
    )
  })
  const parent = await host.createSession()
  const { results } = await host.act(parent, use('list_subagent_templates'), delegate('g', 'x', { template: 'good' }))

  expect(results).toEqual([
    expect.stringMatching(/- good: Fine[^]*"mute" is skipped.*description/),
    expect.stringContaining('Started'),
  ])
})

it('erases a child although a listener of the erasure throws', async () => {
  await host.inside(ctx => {
    globalThis.undo = [ctx.on('subagent-removal/erased', () => JSON.parse('{'))]
  })
  const parent = await host.createSession()
  await host.spawn(parent, 'gone', 'x')
  await host.settle()

  expect((await host.act(parent, use('delete_subagent', { names: ['gone'], permanent: true }))).results).toEqual([
    'Erased: "gone".',
  ])
})
