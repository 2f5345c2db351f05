// Stand-ins shaped after DSH 0.2.0-rc.2's source. They show that we take that shape, not that DSH 0.2 works.
import { Context } from '@deepseek-ai/cordis'
import { describe, expect, it, vi } from 'vitest'
import * as host from '../../../e2e/contract/host.ts'
import { fateOfCall } from '../src/log/calls.ts'
import { endingOf } from '../src/log/endings.ts'
import { eventsOf, readLog } from '../src/log/events.ts'
import { toLogEvent } from '../src/log/log-event.ts'
import { rootOf } from '../src/plugin/context.ts'
import { mountsStorage } from '../src/plugin/profile.ts'

function contextWith(services) {
  const ctx = new Context()
  for (const [name, service] of Object.entries(services)) ctx.provide(name, service)
  return ctx
}

const sessionWith = (events = [], rest = {}) => ({
  header: { cwd: '/project' },
  snapshotEvents: () => events,
  append: (type, data) => events.push({ type, data }),
  ...rest,
})

describe('logs', () => {
  it("leaves out a fork's inherited events", () => {
    const session = sessionWith([{ type: 'turn/start' }, { type: 'step/start' }], { inheritedEventCount: 1 })
    expect(host.logEventsOf(session)).toEqual([{ kind: 'step-start' }])
  })

  it('reads a closed session through the query service, and ends the lease', async () => {
    const release = vi.fn()
    const observeSession = async id => {
      if (id === 'stored') return { events: ['event'], inheritedEventCount: 0, [Symbol.dispose]: release }
      throw new Error(id === 'gone' ? 'session "gone" not found' : 'corrupt')
    }
    const ctx = contextWith({ sessionPersistence: {}, sessionQuery: { observeSession } })

    expect(await readLog(ctx, 'stored')).toEqual({ events: ['event'], inherited: 0 })
    expect(release).toHaveBeenCalledOnce()
    expect(await readLog(ctx, 'gone')).toBeUndefined()
    await expect(readLog(ctx, 'damaged')).rejects.toThrow('corrupt')
  })

  it.each([
    [true, [{ type: 'text', text: 'no' }], 'threw'],
    [false, [], 'returned'],
  ])('reads isError: %s from a tool message', (isError, content, fate) => {
    const events = [
      { type: 'tool/call', data: { callId: 'c' } },
      { type: 'tool/result', data: { message: { role: 'tool', source: { callId: 'c' }, isError, content } } },
    ]
    expect(fateOfCall(events, 0)).toBe(fate)
  })

  it('sees a question that run_code asks the user', () => {
    const open = new Set()
    const data = { name: 'ask_user_question', subCallId: 'c:ptc:1' }
    host.trackPrompts(open, toLogEvent({ type: 'tool/ptc-dispatch-start', data }))
    expect(open.size).toBe(1)
    host.trackPrompts(open, toLogEvent({ type: 'tool/ptc-dispatch', data }))
    expect(open.size).toBe(0)
  })

  it('keeps the text and the cost of a request that failed', () => {
    const stream = [
      { type: 'reasoning-chunks', texts: ['hmm'] },
      { type: 'text-chunks', texts: ['half an ', 'answer'] },
      { type: 'chunk', chunk: { type: 'usage', usage: { inputTokens: 70, outputTokens: 3 } } },
      { type: 'chunk', chunk: { type: 'finish' } },
    ]
    const event = toLogEvent({ type: 'assistant/attempt', data: { stream } })
    expect(event).toMatchObject({ kind: 'attempt-failed', text: 'half an answer', usage: { input: 70, output: 3 } })
  })

  it('finds a tool that run_code was offered in the logged system prompt', () => {
    const message = { content: [{ type: 'text', text: 'wait_subagents: (args) => unknown' }] }
    const requestHeader = () => ({ tools: [{ name: 'run_code' }] })
    const agent = { session: sessionWith([{ type: 'system/message', data: { message } }], { requestHeader }) }
    expect(host.lastOffered(agent, 'wait_subagents')).toBe(true)
    expect(host.lastOffered(agent, 'ask_parent')).toBe(false)
  })

  it("tells a native subagent's message from ours, which has the same kind", () => {
    const ours = host.relayMessage({ id: 'subagent-mail-1', senderId: 's' }, '')
    expect(host.isNativeNotice(ours)).toBe(false)
    expect(host.isNativeNotice({ ...ours, id: 'native' })).toBe(true)
  })

  it('counts the turn that a fork cut short as stopped', () => {
    expect(endingOf({ kind: 'forked' })).toEqual({ kind: 'stopped' })
  })
})

describe('a new session', () => {
  const route = { provider: 'p', model: 'm', reasoningEffort: 'high' }

  async function create({ parentEvents = [], sandbox = 'danger-full-access', services = {} } = {}) {
    const agents = {
      async create({ agentOptions, setup }) {
        const agent = { options: agentOptions, session: sessionWith() }
        await setup({}, agent)
        return { agent }
      },
    }
    const beside = { session: sessionWith(parentEvents) }
    const rights = { sandbox, approval: 'ask' }
    return host.createSession(contextWith({ agents, ...services }), {
      id: 'child',
      beside,
      cwd: '/project',
      route,
      rights,
    })
  }
  const loggedTypes = agent => eventsOf(agent.session).map(({ type }) => type)

  it('gets its rights and effort although its scope has no `agent`', async () => {
    const child = await create()
    expect(loggedTypes(child)).toEqual(['sandbox/mode', 'approval/policy'])
    expect(child.options).toEqual(route)
  })

  it('stays under the Auto reviewer for as long as it has the full access that goes with it', async () => {
    const parentEvents = [{ type: 'permission/preset', data: { preset: 'auto' } }]
    expect(eventsOf((await create({ parentEvents })).session).at(-1)).toEqual(parentEvents[0])
    expect(loggedTypes(await create({ parentEvents, sandbox: 'read-only' }))).not.toContain('permission/preset')
  })

  it('starts in the directory that its parent moved to', async () => {
    const workingDirectory = { get: vi.fn(() => '/project').mockReturnValueOnce('/project/worktree'), set: vi.fn() }
    const child = await create({ services: { workingDirectory } })
    expect(workingDirectory.set).toHaveBeenCalledExactlyOnceWith(child, '/project/worktree')
  })

  const other = { provider: 'default', model: 'default' }
  const high = { ...route, reasoningEffort: 'high' }
  it.each([
    ['stays on its options', route, route, [], []],
    ['leaves the route that it was opened or forked on', other, route, [], [[route]]],
    ['gets its effort', { ...route, reasoningEffort: 'low' }, high, [], [[high]]],
    ["keeps the user's pick", other, route, [{ type: 'model/selection', data: other }], []],
  ])('%s where the agent owns its model', (_, current, wanted, events, selections) => {
    const model = { current: () => current, select: vi.fn() }
    const agent = { model, session: sessionWith(events, { requestHeader: () => undefined }), ctx: { on: vi.fn() } }
    host.startOnRoute(agent, wanted)
    expect([model.select.mock.calls, agent.ctx.on.mock.calls]).toEqual([selections, []])
  })
})

it('opens a session through the session controller, and passes on its refusal', async () => {
  const agent = { id: 'free' }
  const resolveAgent = async id => (id === 'free' ? { agent } : { error: new Error('held by another process') })
  const ctx = contextWith({ sessionController: { resolveAgent } })

  expect(await host.openAgent(ctx, 'free')).toBe(agent)
  await expect(host.openAgent(ctx, 'held')).rejects.toThrow('held by another process')
})

it('archives a session that still has work running', async () => {
  const archiveSession = vi.fn()
  await host.archiveSession(contextWith({ workspaceRegistry: { archiveSession } }), 'busy')
  expect(archiveSession).toHaveBeenCalledExactlyOnceWith('busy', { stopActivity: true })
})

it('finds the root context without reading `root`', () => {
  const root = {}
  const ctx = {
    [Symbol.for('cordis.root')]: root,
    get root() {
      throw new Error('removed')
    },
  }
  expect(rootOf(ctx)).toBe(root)
})

it("keeps a headless run out of the web app's storage", async () => {
  const rows = ['@deepseek-ai/dsh-storage-domain', '@deepseek-ai/dsh-headless'].map(name => ({ options: { name } }))
  const open = vi.fn()
  const ctx = contextWith({ loader: { entries: () => rows }, storageDomain: { open } })

  const table = await host.openTable(ctx, 'subagent_templates', 'children')
  await table.put('child', 'row')

  expect(table.get('child')).toBe('row')
  expect(open).not.toHaveBeenCalled()
  expect(mountsStorage(ctx)).toBe(false)
})
