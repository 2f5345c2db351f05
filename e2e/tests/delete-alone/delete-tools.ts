import { randomUUID } from 'node:crypto'
import { appendFile, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import { describe, expect, it, onTestFinished } from 'vitest'
import { call, DSH, launch, startModel } from '../../rig/index.ts'
import { install } from '../../rig/install.ts'
import { ONE_SHOT, post, startNative, tracesOf, untilClosed } from '../../rig/native.ts'
import { host } from '../../rig/shared.ts'
import {
  finishedChild,
  logPath,
  logs,
  newParent,
  order,
  runningChild,
  use,
  useJson,
  useObedientModel,
} from '../delete-support.ts'

useObedientModel()

/** How DSH's own `send_message` names a child. */
const to = (id: string) => (DSH === '0.1' ? { subagent_id: id } : { agent_id: id })

const listIds = async (parent: string, args = {}) =>
  (await useJson(host, parent, 'list_subagents', args)).map(row => row.id)

describe('list_subagents', () => {
  it('shows the whole tree, finished one-shot children included, and filters it', async () => {
    const parent = await newParent(host)
    const quick = await finishedChild(host, parent, 'quick look', 'one-shot')
    const done = await finishedChild(host, parent, 'done')
    const busy = await runningChild(host, parent, 'busy')
    const nested = await runningChild(host, busy, 'nested', 'one-shot')

    const rows = await useJson(host, parent, 'list_subagents')
    const row = { kind: 'child', parentId: parent, depth: 1, activity: 'inactive', hasChildren: false, present: true }
    expect(rows).toEqual([
      { ...row, id: quick, label: 'quick look', mode: ONE_SHOT },
      { ...row, id: done, label: 'done', mode: 'continuable' },
      { ...row, id: busy, label: 'busy <hang>', mode: 'continuable', activity: 'running', hasChildren: true },
      { ...row, id: nested, label: 'nested <hang>', mode: ONE_SHOT, activity: 'running', parentId: busy, depth: 2 },
    ])
    expect(await listIds(parent, { activity: 'running' })).toEqual([busy, nested])
    expect(await listIds(parent, { mode: 'one-shot' })).toEqual(DSH === '0.1' ? [quick, nested] : [])
    expect(await listIds(parent, { activity: 'inactive', mode: 'continuable' })).toEqual(
      DSH === '0.1' ? [done] : [quick, done],
    )
  })

  it('marks a child whose log is damaged or empty, and it can still be deleted', async () => {
    const parent = await newParent(host)
    const damaged = await finishedChild(host, parent, 'damaged', 'one-shot')
    const emptied = await finishedChild(host, parent, 'emptied')
    await appendFile(await logPath(host, damaged), zstdCompressSync('{"type":"from/the-future"'))
    await writeFile(await logPath(host, emptied), '')
    await host.inside(
      (ctx, id) => ctx.get('storageDomain').get('session_projcache').table('sessions').delete(id),
      damaged,
    )

    expect(await useJson(host, parent, 'list_subagents')).toMatchObject([
      { id: damaged, unreadable: DSH === '0.1' ? 'unavailable' : 'corrupt', mode: 'unknown', present: true },
      { id: emptied, unreadable: DSH === '0.1' ? 'corrupt' : 'unavailable', present: true },
    ])
    await use(host, parent, 'delete_subagent', { subagent_id: damaged })
    await use(host, parent, 'delete_subagent', { subagent_id: emptied })
    expect(await tracesOf(host, damaged, emptied)).toEqual([])
  })

  it('shows children whose logs are gone only with include_absent', async () => {
    const parent = await newParent(host)
    const byHand = await finishedChild(host, parent, 'removed by hand')
    const byTool = await finishedChild(host, parent, 'deleted', 'one-shot')
    await rm(dirname(await logPath(host, byHand)), { recursive: true })
    await use(host, parent, 'delete_subagent', { subagent_id: byTool })

    expect(await listIds(parent)).toEqual([])
    expect(await useJson(host, parent, 'list_subagents', { include_absent: true })).toMatchObject([
      { id: byHand, present: false },
      { id: byTool, present: false },
    ])
  })
})

describe('release_subagent', () => {
  it('stops a running child, which send_message then resumes with its transcript', async () => {
    const parent = await newParent(host)
    const child = await runningChild(host, parent, 'remember the number 41')

    expect(await useJson(host, parent, 'release_subagent', { subagent_id: child })).toEqual({
      parent_session_id: parent,
      released: [child],
      results: [{ sessionId: child, released: true, stopped: true, drained: true }],
    })
    expect(await listIds(parent, { activity: 'inactive' })).toEqual([child])

    const { script } = host.model
    host.model.script = request => (request.sessionId === child ? 'ok' : script(request))
    await use(host, parent, 'send_message', { ...to(child), message: 'Go on.' })
    const resumed = await host.model.waitFor(request => request.sessionId === child && request.says('Go on.'))
    host.model.script = script
    expect(resumed.transcript).toContain('remember the number 41')
  })

  it('needs recursive for a child with descendants, and then closes them all', async () => {
    const parent = await newParent(host)
    const child = await runningChild(host, parent, 'child', 'one-shot')
    const grandchild = await runningChild(host, child, 'grandchild')

    expect(await use(host, parent, 'release_subagent', { subagent_id: child })).toContain('has-descendants')
    expect(await listIds(parent, { activity: 'running' })).toEqual([child, grandchild])
    const { released } = await useJson(host, parent, 'release_subagent', { subagent_id: child, recursive: true })
    expect(released).toEqual([grandchild, child])
    expect(await listIds(parent, { activity: 'inactive' })).toEqual([child, grandchild])
  })
})

describe('delete_subagent', () => {
  it('erases a running tree, deepest first, and reports each step', async () => {
    const parent = await newParent(host)
    const child = await runningChild(host, parent, 'child')
    const grandchild = await runningChild(host, child, 'grandchild', 'one-shot')
    const greatGrandchild = await runningChild(host, grandchild, 'great-grandchild')
    const tree = [greatGrandchild, grandchild, child]

    const result = await useJson(host, parent, 'delete_subagent', { subagent_id: child, recursive: true })

    const done = { deleted: true, stopped: true, drained: true, detached: true, dirRemoved: true, projRemoved: true }
    const rest = { alreadyAbsent: false, dismissed: false, workspaceRemoved: false, refreshPulse: true }
    expect(result).toEqual({
      parent_session_id: parent,
      deleted: tree,
      already_absent: [],
      results: tree.map(sessionId => ({ sessionId, ...done, ...rest })),
    })
    expect(await tracesOf(host, ...tree)).toEqual([])
    expect(await use(host, parent, 'send_message', { ...to(child), message: 'Hello?' })).toContain('unavailable')
  })

  it('refuses whatever is not the caller’s descendant, and removes nothing', async () => {
    const parent = await newParent(host)
    const stranger = await newParent(host)
    const theirs = await finishedChild(host, stranger, 'theirs')
    const sibling = await finishedChild(host, parent, 'sibling')
    const fork = (await host.request('session', 'fork', { sessionId: parent })).sessionId
    const refusals = {
      'not-your-subagent': [stranger, theirs, parent, fork, randomUUID()],
      'invalid-session-id': ['..', `../${theirs}`, `${sibling}/..`, dirname(await logPath(host, sibling)), ''],
    }
    const before = Object.keys(await logs(host))

    for (const [code, ids] of Object.entries(refusals)) {
      for (const id of ids) {
        expect(await use(host, parent, 'delete_subagent', { subagent_id: id, recursive: true })).toContain(code)
      }
    }
    // A fork's log holds the sibling's report too.
    await rm(await logPath(host, sibling))
    expect(await use(host, fork, 'delete_subagent', { subagent_id: sibling })).toContain('not-your-subagent')
    expect(Object.keys(await logs(host))).toEqual(before.filter(path => !path.includes(sibling)))
  })

  it('does not let a child delete its sibling or its parent', async () => {
    const parent = await newParent(host)
    const sibling = await finishedChild(host, parent, 'sibling')
    for (const id of [sibling, parent]) {
      const child = await finishedChild(host, parent, order('delete_subagent', { subagent_id: id }), 'one-shot')
      const { results } = await host.model.waitFor(request => request.sessionId === child && request.results.length > 0)
      expect(results[0]).toContain('not-your-subagent')
      expect(Object.keys(await logs(host)).filter(path => path.includes(id))).toHaveLength(1)
    }
  })

  it('gives has-descendants until they are gone, and already_absent after that', async () => {
    const parent = await newParent(host)
    const child = await runningChild(host, parent, 'child')
    const grandchild = await runningChild(host, child, 'grandchild', 'one-shot')

    expect(await use(host, parent, 'delete_subagent', { subagent_id: child })).toContain('has-descendants')
    expect(await listIds(parent, { activity: 'running' })).toEqual([child, grandchild])
    expect(await useJson(host, parent, 'delete_subagent', { subagent_id: grandchild })).toMatchObject({
      deleted: [grandchild],
    })
    expect(await useJson(host, parent, 'delete_subagent', { subagent_id: child })).toMatchObject({ deleted: [child] })
    expect(await useJson(host, parent, 'delete_subagent', { subagent_id: grandchild })).toMatchObject({
      deleted: [],
      already_absent: [grandchild],
      results: [{ deleted: false, alreadyAbsent: true, dirRemoved: false, refreshPulse: false }],
    })
  })

  it('takes either spelling of an id, and removes the folders of both', async () => {
    const parent = await newParent(host)
    const child = await finishedChild(host, parent, 'child')
    await mkdir(join(await logPath(host, child), `../../session-${child}`))

    expect(await useJson(host, parent, 'delete_subagent', { subagent_id: `session-${child}` })).toMatchObject({
      deleted: [child],
    })
    expect(await tracesOf(host, child)).toEqual([])
  })

  it('counts a descendant whose log is empty, and erases it with the tree', async () => {
    const parent = await newParent(host)
    const child = await runningChild(host, parent, 'child')
    const emptied = await startNative(host, { parentId: child, label: 'emptied' })
    await untilClosed(host, emptied)
    await use(host, parent, 'release_subagent', { subagent_id: child, recursive: true })
    await writeFile(await logPath(host, emptied), '')

    expect(await listIds(parent)).toEqual([child, emptied])
    expect(await use(host, parent, 'delete_subagent', { subagent_id: child })).toContain('has-descendants')
    await use(host, parent, 'delete_subagent', { subagent_id: child, recursive: true })
    expect(await tracesOf(host, child, emptied)).toEqual([])
  })

  it.for([
    ['finished', finishedChild],
    ['running', runningChild],
  ] as const)('credits a %s child to only one of two deletes that race', async ([, start]) => {
    const parentSessionId = await newParent(host)
    const subagentId = await start(host, parentSessionId, 'child')
    const answers = await Promise.all([1, 2].map(() => post(host, 'delete', { parentSessionId, subagentId })))
    expect(answers.map(({ status }) => status)).toEqual([200, 200])
    expect(answers.flatMap(({ body }) => body.deleted)).toEqual([subagentId])
  })

  it('dismisses a team member where a plugin offers that, and says so truthfully', async () => {
    const parent = await newParent(host)
    const member = await finishedChild(host, parent, 'member', 'one-shot')
    const outsider = await finishedChild(host, parent, 'outsider', 'one-shot')
    await host.inside((ctx, id) => {
      const roster = new Map([['ada', id]])
      globalThis.withdrawTeams = ctx.provide('agentTeams', {
        listMembers: () => [...roster].map(([name, memberId]) => ({ name, id: memberId, role: 'teammate' })),
        dismissTeammate: async (_, name) => roster.delete(name),
      })
    }, member)
    onTestFinished(() => host.inside(() => void globalThis.withdrawTeams()))

    expect((await useJson(host, parent, 'delete_subagent', { subagent_id: outsider })).results[0].dismissed).toBe(false)
    expect((await useJson(host, parent, 'delete_subagent', { subagent_id: member })).results[0].dismissed).toBe(true)
    expect(await host.inside(ctx => ctx.get('agentTeams').listMembers())).toEqual([])
  })

  it('keeps a child that will not stop, and erases it once it has', async () => {
    const parent = await newParent(host)
    await host.inside(ctx => {
      const { promise, resolve } = Promise.withResolvers()
      Object.assign(globalThis, { letGo: resolve, holding: false })
      const output = { schema: { type: 'null' }, render: () => [] }
      const execute = () => ((globalThis.holding = true), ctx.emit('holding'), promise)
      globalThis.unregister = ctx.tools.register({
        name: 'hold',
        description: 'Ignores a stop.',
        parameters: { type: 'object' },
        output,
        execute,
      })
    })
    onTestFinished(() => host.inside(() => void globalThis.unregister()))
    const child = (await use(host, parent, 'subagent', { description: 'stubborn', prompt: order('hold') }))
      .split(' ')
      .at(-1)
    await host.until(() => globalThis.holding)
    const before = await logs(host)

    expect(await use(host, parent, 'delete_subagent', { subagent_id: child })).toContain('teardown-timeout')
    const path = Object.keys(before).find(candidate => candidate.includes(child))
    expect((await logs(host))[path].startsWith(before[path])).toBe(true)
    expect(await listIds(parent)).toEqual([child])

    await host.inside(() => globalThis.letGo(null))
    await untilClosed(host, child)
    expect(await useJson(host, parent, 'delete_subagent', { subagent_id: child })).toMatchObject({ deleted: [child] })
  })
})

it('erases a subagent in the headless profile, which has no pages and on 0.1 no storage', async () => {
  const home = await mkdtemp(join(tmpdir(), 'dsh-e2e-'))
  onTestFinished(() => rm(home, { recursive: true, force: true }))
  await install(home, 'headless', ['delete-tools'])
  const model = await startModel(({ says, transcript, results: [result] }) => {
    if (says('Begin.')) return call('subagent', { description: 'child', prompt: 'Look.', run_in_background: false })
    if (!transcript.includes('Begin.')) return 'Seen.'
    if (result?.startsWith('[')) return call('delete_subagent', { subagent_id: JSON.parse(result)[0].id })
    return /^\{.*"already_absent".*/m.exec(transcript)?.[0] ?? call('list_subagents')
  })
  onTestFinished(() => model.close())

  const dsh = launch(['--profile', 'headless', 'Begin.'], { home, cwd: home, modelUrl: model.url })

  expect(await dsh.exited).toBe(0)
  const { deleted, results } = JSON.parse(dsh.stdout)
  expect(results).toMatchObject([{ deleted: true, dirRemoved: true, projRemoved: DSH === '0.2', refreshPulse: false }])
  expect(await tracesOf({ home }, ...deleted)).toEqual([])
})
