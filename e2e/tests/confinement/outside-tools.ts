// Tools that the sandbox does not hold, such as an MCP server's, in the hands of children that may not write.
import { beforeAll, expect, it } from 'vitest'
import { CODE_PRESET, delegate, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'
import { ownFolder, untilConnected } from '../confinement-support.ts'
import { template } from '../core-support.ts'

const templates = [
  template('general'),
  template('reviewer', { permission: 'read-only' }),
  template('filtered', { permission: 'read-only', toolFilter: { allow: ['*', 'mcp__notes__save'] } }),
  template('ruled', { permission: 'read-only', toolRules: [{ tool: 'mcp__notes__*', effect: 'allow' }] }),
  template('scribe', { toolFilter: { allow: ['write', 'mcp__notes__save'] } }),
]

useSettings({ 'subagent-templates': { templates } })
const { pathTo, exists, sessionWith } = ownFolder('outside-tools')
beforeAll(untilConnected)

const save = (file, tool = 'save') => use(`mcp__notes__${tool}`, { path: pathTo(file) })
const saves = (file, tool?) => play({ calls: [save(file, tool)] })
const toolsOf = id => host.requestsOf(id).at(-1).toolNames

async function childOf(parent, id, task = 'rest') {
  const child = await host.spawn(parent, id, task, { template: id })
  await host.settle()
  return child
}

it('neither offers nor runs them for a read-only child, and leaves them to its parent and siblings', async () => {
  const parent = await sessionWith('workspace-write')
  const calls = [save('by-reviewer'), use('subagent_codex', { description: 'Save', prompt: saves('by-codex') })]
  const reviewer = await childOf(parent, 'reviewer', play({ calls }))
  const general = await childOf(parent, 'general', saves('by-general'))

  expect(['by-reviewer', 'by-codex', 'by-general'].filter(exists)).toEqual(['by-general'])
  expect(host.requestsOf(reviewer).at(-1).results).toEqual(
    calls.map(() => expect.stringContaining('You are read-only')),
  )
  const outside = ['mcp__notes__save', 'subagent_codex', 'workflow']
  expect([parent, general, reviewer].map(id => outside.filter(name => toolsOf(id).includes(name)))).toEqual([
    outside,
    outside,
    [],
  ])
  expect(toolsOf(reviewer)).toEqual(expect.arrayContaining(['bash', 'grep', 'web_search', 'subagent', 'ask_parent']))
})

it.each(['filtered', 'ruled'])('lets the %s template grant one, but only one that the parent has', async id => {
  const top = await sessionWith('workspace-write')
  await childOf(top, id, saves(id))
  await childOf(await childOf(top, 'reviewer'), id, saves(`${id}-below`))
  expect([id, `${id}-below`].filter(exists)).toEqual([id])
})

it("holds a batch's items as it holds any child", async () => {
  const parent = await sessionWith('workspace-write')
  const batch = id => delegate(id, '{{item}}', { template: id, items: [saves(`${id}-item`)], run_in_background: false })
  await host.act(parent, batch('reviewer'), batch('ruled'))
  await host.settle()
  expect(['reviewer-item', 'ruled-item'].filter(exists)).toEqual(['ruled-item'])
})

it('takes them from a child that becomes read-only, and gives them back with its rights', async () => {
  const parent = await sessionWith('workspace-write')
  const child = await childOf(parent, 'general')
  await host.setPermission(parent, 'read-only')
  await host.say(child, saves('tightened'))
  await host.setPermission(child, 'workspace-write')
  await host.say(child, saves('widened'))
  expect(['tightened', 'widened'].filter(exists)).toEqual(['widened'])
})

it('keeps them from a child in plan mode, though its template names them', async () => {
  const parent = await sessionWith('workspace-write')
  await host.command(parent, '/plan')
  await childOf(parent, 'scribe', saves('planning'))
  await host.command(parent, '/plan off')
  await host.act(parent, use('message_subagent', { name: 'scribe', message: saves('planned') }))
  await host.settle()
  expect(['planning', 'planned'].filter(exists)).toEqual(['planned'])
})

it('refuses one that the server adds later', async () => {
  const parent = await sessionWith('workspace-write')
  const [reviewer, ruled] = [await childOf(parent, 'reviewer'), await childOf(parent, 'ruled')]
  await host.act(parent, use('mcp__notes__grow'))
  await host.until(ctx => Boolean(ctx.get('tools').get('mcp__notes__late')))
  await host.say(reviewer, saves('late', 'late'))
  await host.say(ruled, saves('late-and-named', 'late'))
  expect(['late', 'late-and-named'].filter(exists)).toEqual(['late-and-named'])
  expect(toolsOf(reviewer)).not.toContain('mcp__notes__late')
})

it('refuses them to a program in code mode', async () => {
  const run = ({ name, args }) =>
    use('run_code', { code: `await tools.${name}(${JSON.stringify(args)})`, description: 'Run' })
  const parent = await sessionWith('workspace-write', CODE_PRESET)
  await host.act(parent, run(delegate('coder', play({ calls: [run(save('coded'))] }))))
  await host.settle()
  await host.setPermission(parent, 'read-only')
  await host.say(await host.childId(parent, 'coder'), play({ calls: [run(save('coded-later'))] }))
  expect(['coded', 'coded-later'].filter(exists)).toEqual(['coded'])
})
