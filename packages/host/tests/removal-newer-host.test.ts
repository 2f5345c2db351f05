// The services of DSH 0.2 and later, in the shapes that their source gives them. The e2e tests run the real 0.2.1.
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { dropSessions } from '../src/client/erased.ts'
import { lockForRemoval, removeSessionFolder } from '../src/erase/folders.ts'
import { describeSubagents, readLineage, reportersTo } from '../src/erase/lineage.ts'
import { forgetSessions } from '../src/erase/records.ts'
import { shutDown } from '../src/erase/teardown.ts'
import { findSessionFolders } from '../src/log/folders.ts'
import { rejectionOf } from '../src/web/fence.ts'

const hostWith = (services: Record<string, unknown>) => ({ get: (name: string) => services[name] })

const failure = (name: string) => Object.assign(new Error(name), { name })

describe('lineage', () => {
  it('comes from snapshots that wrap their headers, and leaves a fork out of it', async () => {
    const headers = [
      { id: 'child', createdAt: 2, origin: 'subagent', parentSession: 'top' },
      { id: 'fork', createdAt: 3, parentSession: 'top' },
      { id: 'top', createdAt: 1 },
    ]
    const ctx = hostWith({ sessionPersistence: { list: async () => headers.map(header => ({ header, revision: 1 })) } })
    expect([...(await readLineage(ctx))]).toEqual([
      ['top', undefined],
      ['child', 'top'],
      ['fork', undefined],
    ])
  })

  it('takes deleted children from the catalogue, not from the parent’s messages', async () => {
    const row = { kind: 'diagnostic', id: 'gone', parentId: 'top', depth: 1, reason: 'unavailable' }
    const source = { kind: 'subagent-settled', senderSessionId: 'inherited' }
    const ctx = hostWith({
      subagents: { listDescendants: async () => [row] },
      sessions: {
        get: () => ({ header: {}, events: [{ type: 'agent/inbox/spliced', data: { inserted: [{ source }] } }] }),
      },
      sessionPersistence: { open: vi.fn() },
    })
    expect(await describeSubagents(ctx, 'top')).toEqual([{ id: 'gone', parentId: 'top', unreadable: 'unavailable' }])
    expect(await reportersTo(ctx, 'top')).toEqual([])
  })

  it('is empty for a parent that has no log', async () => {
    const ctx = hostWith({ subagents: { listDescendants: () => Promise.reject(failure('SessionQueryError')) } })
    expect(await describeSubagents(ctx, 'nobody')).toEqual([])
  })
})

describe('a session’s folder', () => {
  it('goes whole, with its older generations and its lock', async () => {
    const root = await mkdtemp(join(tmpdir(), 'dsh-folders-'))
    onTestFinished(() => rm(root, { recursive: true }))
    for (const id of ['child', 'sibling']) {
      await mkdir(join(root, '--project--', id), { recursive: true })
      for (const file of ['session.v4.jsonl.zstd', 'session.jsonl.zstd', 'session.lock']) {
        await writeFile(join(root, '--project--', id, file), '')
      }
    }
    const locate = ({ id }) => ({ kind: 'jsonl', path: join(root, '_no-cwd', id, 'session.v4.jsonl.zstd') })

    const [folder] = (
      await findSessionFolders(hostWith({ sessionPersistence: { name: 'session-persistence-jsonl', locate } }))
    ).get('child')
    await removeSessionFolder(folder)

    expect(await readdir(join(root, '--project--'))).toEqual(['sibling'])
  })

  it('is not looked for in a database', async () => {
    expect(
      await findSessionFolders(hostWith({ sessionPersistence: { name: 'session-persistence-sqlite' } })),
    ).toBeUndefined()
  })

  it('stays while another process holds its log, but not because that log is damaged', async () => {
    const check = (open: () => Promise<unknown>) => lockForRemoval(hostWith({ sessionPersistence: { open } }), 'id', [])

    await expect(check(() => Promise.reject(failure('SessionAlreadyOwnedError')))).rejects.toThrow('AlreadyOwned')
    await expect(check(() => Promise.reject(failure('SessionPersistenceCorruptionError')))).resolves.toBeUndefined()
  })

  it('is locked once an attempt to open it has let go', async () => {
    const lock = { close: vi.fn() }
    const open = vi.fn().mockRejectedValueOnce(failure('SessionAlreadyOwnedError')).mockResolvedValue(lock)

    expect(await lockForRemoval(hostWith({ sessionPersistence: { open } }), 'id', [])).toBe(lock)
    expect(lock.close).not.toHaveBeenCalled()
  })
})

it('unarchives and unpins through the registry’s own calls, and deletes cache records one by one', async () => {
  const [archived, pinned, members] = [1, 2, 3].map(() => new Set(['child', 'other']))
  const cache = new Map(['child', 'other'].map(id => [id, {}]))
  const tables = { session_projcache: cache, workspace: new Map([['w', { sessionIds: [...members] }]]) }
  const ctx = hostWith({
    storageDomain: { get: (domain: string) => tables[domain] && { table: () => tables[domain] } },
    workspaceRegistry: {
      archivedSessionIds: [...archived],
      pinnedSessionIds: [...pinned],
      unarchiveSession: async (id: string) => archived.delete(id),
      unpinSession: async (id: string) => pinned.delete(id),
      get: () => ({ detachSession: async (id: string) => members.delete(id) }),
    },
  })

  const forgotten = await forgetSessions(ctx, ['child', 'never stored'])

  expect(forgotten).toEqual({ cached: new Set(['child']), listed: new Set(['child']) })
  for (const left of [archived, pinned, members, cache]) expect([...left.keys()]).toEqual(['other'])
})

it('stops a child, then has its parent let go of it through drainChildren', async () => {
  const calls: unknown[] = []
  const parent = { id: 'top' }
  const child = { id: 'child', session: { header: { parentSession: 'top' } }, cancel: () => calls.push('cancel') }
  const ctx = {
    ...hostWith({
      agents: new Map([parent, child].map(agent => [agent.id, agent])),
      subagents: { drainChildren: async (...args: unknown[]) => calls.push(args) },
    }),
    root: { fiber: { _disposables: [] } },
    registry: new Map(),
  }

  await shutDown(ctx, ['child', 'closed already'])

  expect(calls).toEqual(['cancel', [parent, ['child']]])
})

it.for([401, 403, undefined])('takes the host’s own verdict of %s on a request', status => {
  const ctx = hostWith({ connection: { requestRejection: () => status } })
  expect(rejectionOf(ctx, { headers: { host: status ? 'localhost' : 'dsh.test' } })).toBe(status)
})

it.for([
  [{ rejection: 401 }, 401],
  [{ peer: { principal: { kind: 'device' } } }, 403],
  [{ peer: { principal: { kind: 'owner' } } }, undefined],
])('answers the admission %j of DSH 0.2.2 with %s', ([admission, status]) => {
  const ctx = hostWith({ connection: { admit: () => admission } })
  expect(rejectionOf(ctx, { headers: { host: 'localhost' } })).toBe(status)
})

it('refreshes a page’s list again if the first refresh was older than the delete', async () => {
  const answers = [{ top: {}, child: {} }, { top: {} }]
  let byId: object | undefined = answers[0]
  const sessions = { list: { getSnapshot: () => ({ byId }) }, refresh: async () => (byId = answers.shift()) }

  await dropSessions(hostWith({ sessions }), ['child'], ['top'])

  expect(byId).toEqual({ top: {} })
})
