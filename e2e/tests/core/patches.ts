// The real DSH, with something that a patch needs taken away.
import { expect, it, onTestFinished } from 'vitest'
import { delegate, play, use } from '../../rig/index.ts'
import { host } from '../../rig/shared.ts'

const OURS = ['list_subagent_templates']
const STOCK = ['subagent_fork', 'send_message']

async function delegationToolsOf(id) {
  await host.say(id, 'Hello')
  const names = host
    .requestsOf(id)
    .at(-1)
    .body.tools.map(tool => tool.name ?? tool.function.name)
  expect(names).toContain('subagent')
  return [...OURS, ...STOCK].filter(name => names.includes(name))
}

/** As if DSH had renamed the effect that closes an agent: for one that is open, or else for the next to open. */
const relabel = id =>
  host.inside((ctx, open) => {
    function rename(agentId) {
      const fibers = [ctx.root.fiber, ...[...ctx.registry.values()].flatMap(runtime => [...runtime.fibers])]
      const effects = fibers.flatMap(fiber => fiber.getEffects())
      effects.find(({ label }) => label === `agentLoop.lifecycle(${agentId})`).label = 'renamed'
    }
    if (open) return rename(open)
    const stop = ctx.on('session/created', session => (stop(), rename(session.id)), { global: true })
  }, id)

it('wraps no method of a session until it delegates', async () => {
  const top = await host.createSession()
  const wrapped = () =>
    host.inside((ctx, id) => ['cancel', 'send'].filter(name => Object.hasOwn(ctx.agents.get(id), name)), top)
  expect(await delegationToolsOf(top)).toEqual(OURS)
  expect(await wrapped()).toEqual([])
  await host.act(top, delegate('first', 'Nothing'))
  expect(await wrapped()).toEqual(['cancel', 'send'])
  await host.settle()
})

it("leaves DSH's delegation to a session that could not be closed, and says so once", async () => {
  for (const _ of [1, 2]) {
    await relabel()
    const top = await host.createSession()
    expect(await delegationToolsOf(top)).toEqual(STOCK)
    const request = { parentId: top, name: 'a', templateId: 'general', prompt: 'Nothing' }
    await expect(host.inside((ctx, it) => ctx.subagentTemplates.spawn(it), request)).rejects.toThrow(
      'agentLoop.lifecycle',
    )
  }
  expect(host.dsh.output.match(/DSH keeps its own delegation tools/g)).toHaveLength(1)
})

it('erases no session that it could not close', async () => {
  const top = await host.createSession()
  const id = await host.spawn(top, 'stuck', play('Done'))
  await host.settle()
  await relabel(id)
  const { results } = await host.act(top, use('delete_subagent', { names: ['stuck'], permanent: true }))
  expect(results[0]).toContain('agentLoop.lifecycle')
  expect((await host.log(id)).map(({ type }) => type)).toContain('turn/end')
})

it("keeps DSH's delegation tools when the core cannot start", async () => {
  const top = await host.createSession()
  await host.inside(ctx => void (ctx.get('subagentChildren').apiVersion = 0))
  onTestFinished(() => host.reload('subagent-store').then(() => host.reload('subagent-templates')))
  await host.reload('subagent-templates')
  expect(await delegationToolsOf(top)).toEqual(STOCK)
  expect(host.dsh.output).toContain('subagent-templates is off')
})
