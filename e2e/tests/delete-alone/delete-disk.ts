import { execFileSync } from 'node:child_process'
import { chmodSync } from 'node:fs'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { DSH } from '../../rig/index.ts'
import { ONE_SHOT, post, ROUTES, tracesOf } from '../../rig/native.ts'
import { host } from '../../rig/shared.ts'
import {
  dieAfterRemoving,
  fileInWorkspace,
  finishedChild,
  IN_CACHE,
  logPath,
  logs,
  newParent,
  runningChild,
  useJson,
  useObedientModel,
} from '../delete-support.ts'
import { eraseTree, growTree } from '../erase-support.ts'

useObedientModel()

/** Makes a folder's entries impossible to remove. Modes do not bind root, and some containers deny it `chattr`. */
function lock(folder: string): Disposable | undefined {
  const set = (locked: boolean) =>
    process.getuid?.() === 0
      ? execFileSync('chattr', [locked ? '+i' : '-i', folder])
      : chmodSync(folder, locked ? 0o500 : 0o700)
  try {
    set(true)
    return { [Symbol.dispose]: () => void set(false) }
  } catch {
    return undefined
  }
}

it.for([
  ['its folder', (folder: string) => folder],
  ['the folder around it', dirname],
  ['something inside its folder', (folder: string) => join(folder, 'z-notes')],
] as const)('leaves a child whole when %s cannot be changed', async ([, pick], { skip }) => {
  const parentSessionId = await newParent(host)
  const subagentId = await finishedChild(host, parentSessionId, 'child')
  await fileInWorkspace(host, subagentId)
  const folder = dirname(await logPath(host, subagentId))
  await mkdir(join(folder, 'z-notes'))
  await writeFile(join(folder, 'z-notes/note.txt'), 'A note.')
  const before = { logs: await logs(host), traces: await tracesOf(host, subagentId) }
  {
    using locked = lock(pick(folder))
    skip(!locked, 'root cannot lock a folder here')
    expect(await post(host, 'delete', { parentSessionId, subagentId })).toMatchObject({
      status: 500,
      body: { ok: false, code: 'files-not-removed' },
    })
  }
  expect({ logs: await logs(host), traces: await tracesOf(host, subagentId) }).toEqual(before)
  expect((await post(host, 'delete', { parentSessionId, subagentId })).body.deleted).toEqual([subagentId])
})

it.for([
  ['among the folders', 2],
  ['after the last folder', 5],
] as const)('finishes a recursive delete that was killed %s when it is repeated', async ([, removed]) => {
  const target = { ...(await growTree(host, 5)), recursive: true }
  const tree = (await useJson(host, target.parentSessionId, 'list_subagents')).map(row => row.id)
  await fileInWorkspace(host, tree.at(-1))
  await dieAfterRemoving(host, removed)

  await expect(post(host, 'delete', target)).rejects.toThrow('fetch failed')
  await host.restart()
  const { body } = await post(host, 'delete', target)

  expect(body.already_absent).toHaveLength(removed)
  expect(body.deleted).toHaveLength(5 - removed)
  expect(await tracesOf(host, ...tree)).toEqual([])
})

it('clears what a killed delete left in storage when any other child is deleted', async () => {
  const parentSessionId = await newParent(host)
  const [first, second] = [
    await finishedChild(host, parentSessionId, 'a'),
    await finishedChild(host, parentSessionId, 'b'),
  ]
  await dieAfterRemoving(host, 1)
  await expect(post(host, 'delete', { parentSessionId, subagentId: first })).rejects.toThrow('fetch failed')
  await host.restart()
  expect(await tracesOf(host, first)).toContainEqual(IN_CACHE)
  await host.inside(ctx => void ctx.on('subagent-removal/erased', ({ sessionIds }) => (globalThis.erased = sessionIds)))

  await post(host, 'delete', { parentSessionId, subagentId: second })

  expect(await tracesOf(host, first, second)).toEqual([])
  // Other plugins remove their own files at this event, which the kill kept from them.
  expect(await host.inside(() => globalThis.erased)).toEqual([first, second])
})

it('lists and deletes rightly while other deletes are removing folders', async () => {
  const { subagentId: parentSessionId } = await growTree(host, 13)
  const list = async () => (await host.fetch(`${ROUTES}/list?parentSessionId=${parentSessionId}`)).json()
  const queue = (await list()).subagents.map(row => row.id)
  const faults = []
  async function deleteEach() {
    while (queue.length > 0) {
      const { body } = await post(host, 'delete', { parentSessionId, subagentId: queue.pop() })
      if (body.deleted?.length !== 1) faults.push(body)
    }
  }
  async function keepListing() {
    while (queue.length > 0) {
      const { subagents, error } = await list()
      faults.push(...(subagents?.filter(row => row.present && row.mode !== ONE_SHOT) ?? [error]))
    }
  }

  await Promise.all([deleteEach(), deleteEach(), deleteEach(), keepListing()])

  expect(faults).toEqual([])
})

// DSH 0.2 passes over such a log, so there the delete goes ahead.
it.runIf(DSH === '0.1')('removes nothing while one log’s header stops DSH listing its sessions', async () => {
  const parentSessionId = await newParent(host)
  const subagentId = await finishedChild(host, parentSessionId, 'child')
  const path = await logPath(host, await finishedChild(host, parentSessionId, 'garbled'))
  const before = await tracesOf(host, subagentId)
  await writeFile(path, 'This is not a compressed log.')

  const { body } = await post(host, 'delete', { parentSessionId, subagentId })
  await rm(path)

  expect(body).toMatchObject({ code: 'delete-failed', error: expect.stringContaining('corrupt') })
  expect(await tracesOf(host, subagentId)).toEqual(before)
})

it('refuses to delete from a store that is not folders on disk, and stops nothing', async () => {
  const parentSessionId = await newParent(host)
  const subagentId = await runningChild(host, parentSessionId, 'child')
  // No database store is published for this DSH. What marks one is that it locates no file.
  await host.inside(ctx => void (ctx.get('sessionPersistence').locate = () => undefined))
  try {
    expect(await post(host, 'delete', { parentSessionId, subagentId })).toMatchObject({
      status: 501,
      body: { code: 'unsupported-store' },
    })
    expect(await useJson(host, parentSessionId, 'list_subagents')).toMatchObject([{ activity: 'running' }])
    expect((await post(host, 'release', { parentSessionId, subagentId })).body.released).toEqual([subagentId])
  } finally {
    await host.inside(ctx => delete ctx.get('sessionPersistence').locate)
  }
})

it('leaves nothing of a child that messages keep reopening while it is being deleted', { repeats: 3 }, async () => {
  const parentSessionId = await newParent(host)
  const subagentId = await finishedChild(host, parentSessionId, 'child')
  await host.inside(
    async (ctx, { parentId, childId }) => {
      const agents = ctx.get('agents')
      const options = { source: { kind: 'user' }, signal: new AbortController().signal }
      const content = [{ type: 'text', text: '<hang>' }]
      const subagents = ctx.get('subagents')
      const send = 'sendMessage' in subagents ? 'sendMessage' : 'followup'
      const reopen = () => subagents[send](agents.get(parentId), childId, content, options)
      await reopen()
      globalThis.enough = false
      globalThis.pestering = (async () => {
        while (!globalThis.enough) {
          if (!agents.get(childId)) await reopen().catch(() => {})
          await new Promise(setImmediate)
        }
      })()
    },
    { parentId: parentSessionId, childId: subagentId },
  )
  await host.model.waitFor(request => request.sessionId === subagentId && request.says('<hang>'))

  const { body } = await post(host, 'delete', { parentSessionId, subagentId })
  await host.inside(() => ((globalThis.enough = true), globalThis.pestering))

  expect(body).toMatchObject({ deleted: [subagentId] })
  await logs(host)
  expect(await tracesOf(host, subagentId)).toEqual([])
})

it('tells open pages once about a whole tree', async () => {
  expect(await eraseTree(host, 12)).toMatchObject({ deleted: 12, refreshes: 1 })
})
