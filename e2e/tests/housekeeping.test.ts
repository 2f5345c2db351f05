// DSH keeps its books for a child as for any session: its workspace, its changed files and its cache.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest'
import { delegate, DSH, play, startStage, use } from '../rig/index.ts'

let host, top

beforeAll(async () => {
  host = await startStage({
    // So that no timer of DSH's caches a child.
    config: { 'session-projection-cache': { writeEveryEvents: 10_000, writeIntervalMs: 3_600_000 } },
    prepare: async ({ project }) => execFileSync('git', ['init', '-q', project]),
  })
})
beforeEach(async () => void (top = await host.createSession()))
afterAll(() => host[Symbol.asyncDispose]())

it('lists children that start together in their workspace', async () => {
  const names = ['a', 'b', 'c', 'd', 'e', 'f']
  await host.act(top, ...names.map(name => delegate(name, 'Nothing')))
  const ids = await Promise.all(names.map(name => host.childId(top, name)))
  const listed = () => host.inside(ctx => ctx.workspaceRegistry.list().flatMap(({ sessionIds }) => sessionIds))
  await expect.poll(listed, { timeout: 60_000 }).toEqual(expect.arrayContaining(ids))
  await host.settle()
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

const untilCachedWithTitle = id =>
  vi.waitUntil(
    () =>
      host.inside(
        (ctx, it) => ctx.sessionProjectionCache.cachedSnapshot(ctx.sessions.get(it).header)?.values.title,
        id,
      ),
    60_000,
  )

it.each(['SIGTERM', 'SIGKILL'])(
  "keeps a child that has just begun in DSH's list of sessions after %s",
  async signal => {
    const id = await host.spawn(top, 'young', play({ after: 'never' }))
    // DSH 0.2 lists a closed session as its cache has it, and hides a blank one. DSH 0.1 caches none so early.
    if (DSH === '0.2') await untilCachedWithTitle(id)
    await host.restart(signal)
    const row = (await host.listSessions()).find(({ sessionId }) => sessionId === id)
    expect(row).toMatchObject({ blank: false, ...(DSH === '0.2' && { projections: { values: { title: 'young' } } }) })
  },
)
