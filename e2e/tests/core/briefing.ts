// What a child gets besides its prompt: a chosen model, the user's images, and a warning about a shared folder.
import { expect, it } from 'vitest'
import { DEFAULT_MODEL, delegate, occurrences, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { PIXEL, template } from '../core-support.ts'

const provider = 'deepseek-official'

useSettings({
  'llm-deepseek': {
    models: [{ id: DEFAULT_MODEL, inputModalities: ['text', 'image'] }, { id: 'blind' }, { id: 'pro' }, { id: 'dear' }],
  },
  'subagent-agent-files': { modelAliases: { opus: { provider, model: 'pro' } } },
  'subagent-route-pools': { pools: { spare: { routes: [{ provider, model: 'pooled' }] } } },
  'subagent-templates': {
    allowedModels: [DEFAULT_MODEL, 'blind', 'pro', 'spare'],
    templates: [
      template('general'),
      template('thrifty', { provider, model: 'dear', allowedModels: ['blind'] }),
      template('reader', { permission: 'read-only' }),
    ],
  },
})

const requestsOf = async (parent, name) => host.requestsOf(await host.childId(parent, name))

it('refuses a wrong or forbidden model with the names that would do, and lists them', async () => {
  const parent = await host.createSession()
  const { results } = await host.act(
    parent,
    delegate('a', 'Go.', { model: 'gpt' }),
    delegate('b', 'Go.', { model: 'dear' }),
    delegate('c', 'Go.', { model: 'pro', template: 'thrifty' }),
    use('list_subagent_templates'),
  )

  const choices = `opus, spare, ${DEFAULT_MODEL}, blind, pro.`
  expect(results[0]).toContain(
    `"gpt" does not name one model; no subagent was started. Leave out model, or give one of: ${choices}`,
  )
  expect(results[1]).toContain(`"dear" is not among the allowedModels`)
  expect(results[2]).toMatch(/one of: blind\.$/)
  expect(results[3]).toContain(`Models: ${choices}`)
  expect(results[3]).toContain('thrifty (dear, model may be blind)')
})

it("gives a child the images of the user's latest message once, or tells the parent why not", async () => {
  const parent = await host.createSession()
  const followUp = name => use('message_subagent', { name, message: 'And this.' })
  const show = async (...calls) => {
    await host.prompt(parent, [{ type: 'text', text: play(...calls.map(each => ({ calls: each }))) }, PIXEL])
    await host.settle()
  }
  const seeing = delegate('sees', play({ calls: [delegate('leaf', 'Look too.')] }), { run_in_background: false })
  await show([seeing, delegate('blind', 'Look.', { model: 'blind' })], [followUp('sees')])
  const counts = async name => (await requestsOf(parent, name)).map(({ images }) => images.length)

  expect(new Set(await counts('sees'))).toEqual(new Set([1]))
  expect((await requestsOf(await host.childId(parent, 'sees'), 'leaf'))[0].images).toHaveLength(1)
  expect(await counts('blind')).toEqual([0])
  expect(occurrences(host.seenBy(parent), "did not get the user's images, because blind takes none")).toBe(1)

  await show([followUp('sees'), followUp('blind')])
  expect((await counts('sees')).at(-1)).toBe(2)
  expect(occurrences(host.seenBy(parent), "did not get the user's images")).toBe(2)

  await host.spawn(parent, 'later', 'No picture.')
  expect(await counts('later')).toEqual([0])
  await host.settle()
})

it('warns writers that share a folder, and their parent once', async () => {
  const parent = await host.createSession()
  const work = play({ after: 'shared', text: 'Done' })
  const ids = []
  for (const [name, template] of [['first'], ['reader', 'reader'], ['second'], ['third']]) {
    ids.push(await host.spawn(parent, name, work, template && { template }))
  }
  host.cue('shared')
  await host.settle()
  ids.push(await host.spawn(parent, 'alone', 'Go.'))
  await host.settle()

  expect(ids.map(id => host.requestsOf(id)[0].says('changing files in this folder too'))).toEqual([
    false,
    false,
    true,
    true,
    false,
  ])
  expect(occurrences(host.seenBy(parent), 'can now write in the same folder')).toBe(1)
})
