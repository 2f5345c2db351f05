// Each patch, on a stand-in for DSH that has its target and on one that has lost it.
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import { createScope } from '@deepseek-ai/dsh-scope'
import { SystemPrompt } from '@deepseek-ai/dsh-system-prompt'
import { ToolRuntime } from '@deepseek-ai/dsh-tools'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'

let host, page, PATCHES, lines

// A patch reports once, so each test takes a fresh copy.
beforeEach(async () => {
  vi.resetModules()
  host = {
    ...(await import('../src/agents/index.ts')),
    ...(await import('../src/erase/index.ts')),
    ...(await import('../../delivery-channel/src/old-logs/index.ts')),
    ...(await import('../src/tools/index.ts')),
    ...(await import('@dsh-subagent-suite/kit/storage')),
    ...(await import('@dsh-subagent-suite/kit/tools')),
    ...(await import('@dsh-subagent-suite/kit/unstable')),
    ...(await import('../src/plugin/copies.ts')),
  }
  page = await import('../src/client/index.ts')
  ;({ PATCHES } = await import('../src/patches/index.ts'))
  lines = []
  vi.spyOn(console, 'warn').mockImplementation(line => void lines.push(line))
  const home = await mkdtemp(join(tmpdir(), 'dsh-patches-'))
  vi.stubEnv('DSH_HOME', home)
  return () => rm(home, { recursive: true })
})
afterEach(() => void (vi.restoreAllMocks(), vi.unstubAllEnvs(), vi.unstubAllGlobals()))

const tick = () => new Promise(resolve => setTimeout(resolve))
const lineOf = name => `dsh-subagent-suite: this DSH has no ${PATCHES[name].target}, so ${PATCHES[name].without}`

function contextWith(services = {}) {
  const ctx = new Context()
  for (const [name, service] of Object.entries(services)) ctx.provide(name, service)
  return ctx
}

/** A web app of DSH 0.2.1 with one idle agent, on the real tool registry. */
async function webApp({ label = 'agentLoop.lifecycle(a)', onClose = async () => {} } = {}) {
  const open = new Map()
  const ctx = contextWith({
    agents: { get: id => open.get(id), list: () => [...open.values()] },
    sessionController: {},
    subagentModelSelection: {},
    fileUploads: { stagedFiles: new WeakMap() },
  })
  await ctx.plugin(SystemPrompt)
  await ctx.plugin(ToolRuntime)
  const heard = []
  for (const name of ['SessionController', 'other']) {
    await ctx.plugin({ name, apply: scope => void scope.on('session/disposed', () => void heard.push(name)) })
  }
  const sent = []
  const agent = { id: 'a', session: {}, options: {}, phase: { kind: 'idle' }, cancel() {}, send: it => sent.push(it) }
  await ctx.inject(['tools', 'systemPrompt'], scope => void (agent.ctx = createScope(scope, agent).ctx))
  const output = { schema: { type: 'string' }, render: () => [] }
  const toolOf = description => host.defineTool({ name: 'subagent', description, parameters: {}, output, execute() {} })
  agent.ctx.tools.register(toolOf('stock'))
  open.set('a', agent)
  ctx.effect(
    () => async () => {
      await onClose()
      open.delete('a')
      ctx.emit('session/disposed', agent.session)
    },
    label,
  )
  /** Whose `subagent` the agent has once the core has offered its own. */
  async function offer() {
    const ours = [toolOf('ours')]
    await ctx.inject(['tools', 'systemPrompt'], scope => {
      host.hideNativeDelegation(scope, () => false, host.supportsDelegation)
      host.lendTools(scope, each => (host.supportsDelegation(each) ? ours : []))
    })
    return agent.ctx.tools.get('subagent', agent).description
  }
  return { ctx, agent, heard, sent, offer, isOpen: () => open.has('a') }
}

const OWNER = { isResent: () => false, isDeleted: () => false }

describe('delegation', () => {
  it('is ours where every target is there', async () => {
    expect(await (await webApp()).offer()).toBe('ours')
    expect(lines).toEqual([])
  })

  function renameInheritedNames({ ctx }) {
    const view = ctx.tools.view.bind(ctx.tools)
    ctx.tools.view = scope => ({ ...view(scope), restrictableNames: undefined })
  }

  function readTablesAnotherWay({ ctx, agent }) {
    const stock = ctx.tools.get('subagent', agent)
    ctx.tools.get = name => (name === 'subagent' ? stock : undefined)
  }

  it.each([
    ['agentControls', ({ agent }) => delete agent.send],
    ['cancelCause', ({ agent }) => delete agent.phase],
    ['agentDisposer', () => {}, { label: 'renamed' }],
    ['toolRegistry', renameInheritedNames],
    ['toolRegistry', readTablesAnotherWay],
  ])("stays DSH's own without %s, and no child starts", async (name, takeAway, options?) => {
    const app = await webApp(options)
    takeAway(app)
    expect(await app.offer()).toBe('stock')
    expect(lines).toEqual([lineOf(name)])
    expect(() => host.requireSupport(app.agent)).toThrow(PATCHES[name].target)
  })

  it('holds mail until a turn ends where its cancellation cannot be read', () => {
    expect(host.isStopping({ phase: { kind: 'running', abort: new AbortController() } })).toBe(false)
    expect(host.isStopping({ phase: { kind: 'running' } })).toBe(true)
    expect(lines).toEqual([lineOf('cancelCause')])
  })
})

describe('closing an agent', () => {
  it('is kept from the page alone', async () => {
    const { ctx, agent, heard, isOpen } = await webApp()
    expect(host.canCloseIdle(ctx)).toBe(true)
    await host.closeIdleAgent(ctx, agent, OWNER)
    expect([isOpen(), heard.splice(0)]).toEqual([false, ['other']])
    ctx.emit('session/disposed', agent.session)
    expect(heard).toEqual(['SessionController', 'other'])
  })

  it('fails aloud when its label is missing, and the agent goes on', async () => {
    const { ctx, agent, sent } = await webApp({ label: 'renamed' })
    await expect(host.closeAgent(ctx, 'a')).rejects.toThrow('agentLoop.lifecycle')
    await host.closeIdleAgent(ctx, agent, OWNER)
    agent.send('hello')
    expect([host.liveAgent(ctx, 'a'), sent]).toEqual([agent, ['hello']])
  })

  it('gives the agent its messages again if DSH fails to close it', async () => {
    const { ctx, agent, sent } = await webApp({ onClose: () => Promise.reject(new Error('stuck')) })
    await expect(host.closeIdleAgent(ctx, agent, OWNER)).rejects.toThrow('stuck')
    agent.send('hello')
    expect([host.liveAgent(ctx, 'a'), sent]).toEqual([agent, ['hello']])
  })

  it.each([
    ['quietClose', ctx => delete ctx.events._hooks['session/disposed']],
    ['stagedFiles', ctx => delete ctx.get('fileUploads').stagedFiles],
  ])('is not done for idleness without %s', async (name, takeAway) => {
    const { ctx } = await webApp()
    takeAway(ctx)
    expect([host.canCloseIdle(ctx), host.canCloseIdle(ctx)]).toEqual([false, false])
    expect(lines).toEqual([lineOf(name)])
  })
})

it.each([
  ['adapterStream', { llm: {} }, ctx => host.enforceDeadlines(ctx, () => undefined)],
  ['shellVariables', { shellEnv: {} }, ctx => host.setCommandVariables(ctx, () => ({ PATH: '/own' }))],
  ['sandboxArguments', { sandbox: {} }, ctx => host.giveScratchFolders(ctx, () => true)],
  [
    'chatRows',
    { uiConversation: { events: { entries() {}, subscribe() {} } }, slots: { inject: () => () => {} } },
    ctx => page.drawToolCalls(ctx, 'subagent', () => null),
  ],
  ['newChat', { uiWorkspace: {} }, ctx => page.keepNewChatsFromChildren(ctx)],
  ['newChat', { sessions: { open() {} }, workspaces: {} }, ctx => page.keepNewChatsFromChildren(ctx)],
  ['sessionList', { sessions: { list: {} } }, ctx => page.hideErasedSubagents(ctx, async () => [])],
  ['stockViews', { slots: {} }, ctx => page.drawMessages(ctx, () => null)],
])("without %s, says so and leaves DSH's services as they were", async (name, services, start) => {
  const keys = () => Object.values(services).map(service => Object.keys(service))
  const before = keys()
  start(contextWith(services))
  await tick()
  expect([lines, keys()]).toEqual([[lineOf(name)], before])
})

it('gives a temporary folder only through arguments of a form that it knows', async () => {
  const sandbox = { runnerArgv: (_, { argv }) => argv }
  const child = { id: 'child' }
  const ctx = contextWith({ sandbox, agents: { list: () => [child] } })
  host.giveScratchFolders(ctx, id => id === 'child')
  await tick()
  const argvOf = (runner, argv, sessionId = 'child') =>
    sandbox.runnerArgv(runner, { mode: 'read-only', sessionId, argv })
  expect(argvOf('seatbelt', ['exec', '-p', '(version 1)']).at(-1)).toContain('(version 1) (allow file-write*')
  expect(argvOf('seatbelt', ['exec', '-f', 'profile.sb'])).toEqual(['exec', '-f', 'profile.sb'])
  expect(argvOf('bwrap', ['bwrap', '--', 'sh'])).toEqual(['bwrap', '--', 'sh'])
  expect(argvOf('bwrap', ['bwrap'], 'the user')).toEqual(['bwrap'])
  ctx.emit('agent/disposed', { agent: child })
})

it('leaves options that cannot be replaced', () => {
  const agent = Object.freeze({ options: { model: 'default' } })
  host.restoreOptions(agent, { provider: 'p', model: 'm' })
  expect([lines, agent.options]).toEqual([[lineOf('agentOptions')], { model: 'default' }])
})

it.each([
  ['publish', [['a', 'b']], []],
  ['renamed', [['a'], ['a', 'b']], ['fileWrite']],
])("stores every row when the file's writer is named %s", async (writer, expected, missing) => {
  const [rows, writes] = [[], []]
  const unit = { [writer]: async () => void writes.push([...rows]) }
  const put = key => (rows.push(key), unit[writer]())
  const storageDomain = { open: async () => ({ table: () => ({ host: { unit }, put }) }) }
  const table = await host.openTable(contextWith({ storageDomain }), 'domain', 'rows')
  await table.inOneWrite(async () => {
    for (const key of ['a', 'b']) await table.put(key, {})
  })
  expect([writes, lines]).toEqual([expected, missing.map(lineOf)])
})

it.each([{}, { locate: () => ({ kind: 'jsonl', path: '/home/sessions/any.jsonl' }) }])(
  'finds no folder to erase where logs cannot be located as before: %j',
  async store => {
    const sessionPersistence = { name: 'session-persistence-jsonl', ...store }
    expect(await host.findSessionFolders(contextWith({ sessionPersistence }))).toBeUndefined()
    expect(lines).toEqual([lineOf('logPath')])
  },
)

it('still checks old logs in the background when it cannot go before a read', async () => {
  const locate = vi.fn(() => ({ kind: 'jsonl', path: join(process.env.DSH_HOME, 'sessions/project/any/log') }))
  const ctx = contextWith({ sessionPersistence: { name: 'session-persistence-jsonl', locate } })
  host.repairOldLogs(ctx)
  await expect.poll(() => locate).toHaveBeenCalled()
  expect(lines).toEqual([lineOf('logReads')])
})

it("leaves the archive's list alone when it cannot be changed in step with DSH", async () => {
  const workspaceRegistry = { archivedSessionIds: ['a'], setState: vi.fn(), enqueueOperation: job => job() }
  await host.forgetSessions(contextWith({ workspaceRegistry }), ['a'])
  expect([lines, workspaceRegistry.setState.mock.calls]).toEqual([[lineOf('unarchive')], []])
})

it("refuses to take over a replaced row's config that it cannot evaluate", () => {
  const rows = [{ options: { id: 'fork.role', config: { limit: { __jsExpr: '1' } } } }]
  const ctx = contextWith({ loader: { entries: () => rows } })
  ctx.fiber.entry = { fiber: ctx.fiber, options: { id: 'role' } }
  expect(() => host.configOfStoodDownRow(ctx, 'role')).toThrow(PATCHES.rowConfig.target)
  ctx.on('internal/config', () => ({ limit: 1 }))
  expect(host.configOfStoodDownRow(ctx, 'role')).toEqual({ limit: 1 })
})

it("still opens the panel's column when DSH's style sheet has changed", () => {
  vi.stubGlobal('document', { querySelectorAll: () => [{ textContent: '[data-closed] {}' }] })
  const layout = { openDetails: vi.fn() }
  page.addDock(contextWith({ layout, slots: { inject: () => () => {} } }), { Body: () => null, onToggle() {} }).toggle()
  expect([lines, layout.openDetails.mock.calls]).toEqual([[lineOf('collapsedColumn')], [[]]])
})

it('leaves a chat row of an unknown form as DSH built it', async () => {
  const definition = { kind: 'tool-call', buildViewNode: row => row }
  const events = { entries: () => [definition], subscribe: () => () => {}, refresh() {} }
  page.drawToolCalls(
    contextWith({ uiConversation: { events }, slots: { inject: () => () => {} } }),
    'subagent',
    () => null,
  )
  await tick()
  expect(definition.buildViewNode({ data: { root: { name: 'subagent' } } }).groupTree).toBe('turn')
  expect(definition.buildViewNode({ payload: 1 })).toEqual({ payload: 1 })
})

it('finds no target, and throws for none, on a DSH whose services are all empty', () => {
  const ctx = { get: () => ({ get() {}, name: 'jsonl', startActivation() {} }) }
  const found = Object.keys(PATCHES).filter(name => PATCHES[name].probe({ ...ctx, ctx }) === 'found')
  expect([found, lines]).toEqual([[], []])
})
