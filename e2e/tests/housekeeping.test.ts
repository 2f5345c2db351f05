// Work that can wait does not go ahead of a request, and is still done.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { delegate, DSH, play, startStage, use } from '../rig/index.ts'

let host, top

const startTrace = () =>
  host.inside(ctx => {
    const trace = (globalThis.trace = [])
    ctx.on('session/event', (session, { type }) => void trace.push(`${type} ${session.id}`), { global: true })
    ctx.on('domain/changed', ({ domain, key }) => void trace.push(`write ${domain} ${key}`), { global: true })
    process.getBuiltinModule('node:diagnostics_channel').subscribe('child_process', () => trace.push('process'))
  })

beforeAll(async () => {
  host = await startStage({ prepare: async ({ project }) => execFileSync('git', ['init', '-q', project]) })
  await startTrace()
})
beforeEach(async () => void (top = await host.createSession()))
afterAll(() => host[Symbol.asyncDispose]())

const takeTrace = () => host.inside(() => globalThis.trace.splice(0))
const traceOnceItHas = entry =>
  expect.poll(() => host.inside(() => globalThis.trace), { timeout: 60_000 }).toContain(entry)

it('lists children that start together in their workspace with one write', async () => {
  await takeTrace()
  const names = ['a', 'b', 'c', 'd', 'e', 'f']
  await host.act(top, ...names.map(name => delegate(name, 'Nothing')))
  const ids = await Promise.all(names.map(name => host.childId(top, name)))
  const listed = () => host.inside(ctx => ctx.workspaceRegistry.list().flatMap(({ sessionIds }) => sessionIds))
  await expect.poll(listed, { timeout: 60_000 }).toEqual(expect.arrayContaining(ids))
  expect((await takeTrace()).filter(entry => entry.startsWith('write workspace '))).toHaveLength(1)
  await host.settle()
})

it("wakes the parent before it caches a child's turn, and then caches it", async () => {
  const id = await host.spawn(top, 'cached', play({ after: 'cached', text: 'Done' }))
  const write = `write session_projcache ${id}`
  // DSH's own timer writes the cache once while the child waits.
  await takeTrace()
  await traceOnceItHas(write)
  await takeTrace()
  host.cue('cached')
  await traceOnceItHas(write)
  const trace = await takeTrace()
  expect(trace.slice(0, trace.indexOf(write))).toContain(`step/start ${top}`)
})

describe.runIf(DSH === '0.2')("DSH's list of the files that a turn changed", () => {
  const touch = file => ({ calls: [use('bash', { command: `echo x > ${file}`, description: 'Write' })] })

  async function changedBy(id) {
    await host.settle()
    const turns = (await host.log(id)).filter(({ type }) => type === 'workspace/changes').map(({ seq }) => seq)
    return host.inside(
      (ctx, it) => it.turns.map(seq => ctx.workspaceChanges.summary(it.id, seq).files.map(({ path }) => path)),
      { id, turns },
    )
  }

  it("is begun after the child's request, while its model thinks", async () => {
    await host.say(top, 'Hello')
    await takeTrace()
    const request = {
      parentId: top,
      name: 'slow',
      templateId: 'general',
      prompt: play({ after: 'slow', ...touch('a') }),
    }
    const { id } = await host.inside((ctx, it) => ctx.subagentTemplates.spawn(it), request)
    await traceOnceItHas('process')
    const trace = await takeTrace()
    expect(trace.slice(0, trace.indexOf('process'))).toContain(`request/header ${id}`)
    host.cue('slow')
    expect(await changedBy(id)).toEqual([['a']])
  })

  it('has what a command wrote at once, in a child and in the parent that it wakes', async () => {
    const id = await host.spawn(top, 'quick', play(touch('b'), { after: 'quick', text: play(touch('c')) }))
    await host.model.waitFor(({ sessionId, results }) => sessionId === id && results.length > 0)
    await host.settle([id])
    host.cue('quick')
    await host.settle()
    expect(await changedBy(id)).toEqual([['b']])
    expect((await changedBy(top)).at(-1)).toEqual(['c'])
  })

  it('leaves out what changed between a stopped turn and a follow-up', async () => {
    const id = await host.spawn(top, 'stopped', play({ after: 'never' }))
    await host.act(top, use('interrupt_subagent', { name: 'stopped' }))
    writeFileSync(join(host.project, 'by the user'), 'x')
    await host.act(top, use('message_subagent', { name: 'stopped', message: play(touch('d')) }))
    expect(await changedBy(id)).toEqual([['d']])
  })
})

it.each(['SIGTERM', 'SIGKILL'])(
  "keeps a child that has just begun in DSH's list of sessions after %s",
  async signal => {
    const id = await host.spawn(top, 'young', play({ after: 'never' }))
    // DSH 0.2 lists a closed session as its cache has it, and hides a blank one. DSH 0.1 caches none so early.
    if (DSH === '0.2') await traceOnceItHas(`write session_projcache ${id}`)
    await host.restart(signal)
    await startTrace()
    const row = (await host.listSessions()).find(({ sessionId }) => sessionId === id)
    expect(row).toMatchObject({ blank: false, ...(DSH === '0.2' && { projections: { values: { title: 'young' } } }) })
  },
)
