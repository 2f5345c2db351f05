// Tools that the sandbox does not hold, such as an MCP server's, in the hands of children that may not write.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { CODE_PRESET, delegate, play, type Stage, startStage, use } from '../rig/index.ts'

const template = (id, more = {}) => ({ id, name: id, description: id, ...more })
const templates = [
  template('general'),
  template('reviewer', { permission: 'read-only' }),
  template('filtered', { permission: 'read-only', toolFilter: { allow: ['*', 'mcp__notes__save'] } }),
  template('ruled', { permission: 'read-only', toolRules: [{ tool: 'mcp__notes__*', effect: 'allow' }] }),
  template('scribe', { toolFilter: { allow: ['write', 'mcp__notes__save'] } }),
]
const server = {
  serverName: 'notes',
  transport: 'stdio',
  command: process.execPath,
  args: [fileURLToPath(new URL('../rig/mcp-server.ts', import.meta.url))],
  failOnStartupError: true,
}
const rows = [
  { id: 'notes', name: '@deepseek-ai/dsh-mcp-client', config: server },
  // Another vendor's agent is this plugin under another tool name, with that vendor's provider.
  { id: 'codex', name: '@deepseek-ai/dsh-tool-subagent', config: { provider: 'spawn', toolName: 'subagent_codex' } },
]

let host: Stage
beforeAll(async () => {
  host = await startStage({ config: { 'subagent-templates': { templates } }, patch: [{ insert: rows }] })
  await host.until(ctx => Boolean(ctx.get('tools').get('mcp__notes__save')))
})
afterAll(() => host[Symbol.asyncDispose]())

const save = (file, tool = 'save') => use(`mcp__notes__${tool}`, { path: join(host.project, file) })
const saves = (file, tool?) => play({ calls: [save(file, tool)] })
const exists = file => existsSync(join(host.project, file))
const toolsOf = id => host.requestsOf(id).at(-1).toolNames

async function childOf(parent, id, task = 'rest') {
  const child = await host.spawn(parent, id, task, { template: id })
  await host.settle()
  return child
}

it('neither offers nor runs them for a read-only child, and leaves them to its parent and siblings', async () => {
  const parent = await host.createSession()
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
  const top = await host.createSession()
  await childOf(top, id, saves(id))
  await childOf(await childOf(top, 'reviewer'), id, saves(`${id}-below`))
  expect([id, `${id}-below`].filter(exists)).toEqual([id])
})

it("holds a batch's items as it holds any child", async () => {
  const parent = await host.createSession()
  const batch = id => delegate(id, '{{item}}', { template: id, items: [saves(`${id}-item`)], run_in_background: false })
  await host.act(parent, batch('reviewer'), batch('ruled'))
  await host.settle()
  expect(['reviewer-item', 'ruled-item'].filter(exists)).toEqual(['ruled-item'])
})

it('takes them from a child that becomes read-only, and gives them back with its rights', async () => {
  const parent = await host.createSession()
  const child = await childOf(parent, 'general')
  await host.setPermission(parent, 'read-only')
  await host.say(child, saves('tightened'))
  await host.setPermission(child, 'workspace-write')
  await host.say(child, saves('widened'))
  expect(['tightened', 'widened'].filter(exists)).toEqual(['widened'])
})

it('keeps them from a child in plan mode, though its template names them', async () => {
  const parent = await host.createSession()
  await host.command(parent, '/plan')
  await childOf(parent, 'scribe', saves('planning'))
  await host.command(parent, '/plan off')
  await host.act(parent, use('message_subagent', { name: 'scribe', message: saves('planned') }))
  await host.settle()
  expect(['planning', 'planned'].filter(exists)).toEqual(['planned'])
})

it('refuses one that the server adds later', async () => {
  const parent = await host.createSession()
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
  const parent = await host.createSession({ preset: CODE_PRESET })
  await host.act(parent, run(delegate('coder', play({ calls: [run(save('coded'))] }))))
  await host.settle()
  await host.setPermission(parent, 'read-only')
  await host.say(await host.childId(parent, 'coder'), play({ calls: [run(save('coded-later'))] }))
  expect(['coded', 'coded-later'].filter(exists)).toEqual(['coded'])
})

it('holds after a restart, and while the core is unloaded', async () => {
  const reviewer = await childOf(await host.createSession(), 'reviewer')
  await host.restart()
  await host.until(ctx => Boolean(ctx.get('tools').get('mcp__notes__save')))
  await host.say(reviewer, saves('restarted'))
  await host.setLoaded('subagent-templates', false)
  await host.act(reviewer, save('unloaded'))
  expect(['restarted', 'unloaded'].filter(exists)).toEqual([])
})
