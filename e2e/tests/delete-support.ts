import { afterAll, beforeAll, expect } from 'vitest'
import { call, type Host } from '../rig/index.ts'
import { startNative, storedFiles, untilClosed } from '../rig/native.ts'
import { host as sharedHost } from '../rig/shared.ts'

/**
 * For the tests of a file, the model makes the call which a prompt spells out, leaves `<hang>` unanswered, and
 * otherwise says ok.
 */
export function useObedientModel() {
  const ended = Promise.withResolvers<string>()
  beforeAll(() => {
    sharedHost.model.script = ({ inputs, says }) => {
      const order = inputs.map(input => /CALL (\w+) (\{.*\})/.exec(input)).find(Boolean)
      if (order) return call(order[1], JSON.parse(order[2]))
      return says('<hang>') ? ended.promise : 'ok'
    }
  })
  afterAll(() => ended.resolve('ok'))
}

export const order = (tool: string, args: object = {}) => `CALL ${tool} ${JSON.stringify(args)}`

/** Has the session's model call a tool, and returns the result that it was then sent. */
export async function use(host: Host, sessionId: string, tool: string, args: object = {}) {
  await untilIdle(host, sessionId)
  const before = new Set(host.model.requests)
  await host.prompt(sessionId, order(tool, args))
  const { results } = await host.model.waitFor(r => !before.has(r) && r.sessionId === sessionId && r.results.length > 0)
  await untilIdle(host, sessionId)
  return results[0]
}

export const useJson = async (...args: Parameters<typeof use>) => JSON.parse(await use(...args))

export const untilIdle = (host: Host, id: string) =>
  host.until((ctx, sessionId) => ctx.get('agents').get(sessionId)?.status !== 'running', id)

export async function newParent(host: Host) {
  const id = await host.createSession()
  await host.prompt(id, 'Hello.')
  await host.model.waitFor(request => request.sessionId === id)
  await untilIdle(host, id)
  return id
}

export async function finishedChild(host: Host, parentId: string, label: string, mode?: 'one-shot') {
  const id = await startNative(host, { parentId, label, mode })
  await untilClosed(host, id)
  if (!mode) await host.model.waitFor(request => request.sessionId === parentId && request.says(id))
  await untilIdle(host, parentId)
  return id
}

export async function runningChild(host: Host, parentId: string, label: string, mode?: 'one-shot') {
  const id = await startNative(host, { parentId, label: `${label} <hang>`, mode })
  await host.model.waitFor(request => request.sessionId === id)
  return id
}

/** Every log, once all that was logged is on disk. */
export async function logs(host: Host) {
  await host.inside(async ctx => {
    const [sessions, store] = [ctx.get('sessions'), ctx.get('sessionPersistence')]
    for (const session of sessions.list()) await sessions.flush(session)
    // A closing session is still writing. 0.2 can flush them all, and on 0.1 a read waits for it.
    if (store.flush) await store.flush()
    else for (const { id } of await store.list()) await store.readFrom(id, 0).catch(() => {})
  })
  return Object.fromEntries(Object.entries(await storedFiles(host)).filter(([path]) => path.endsWith('.zstd')))
}

export const logPath = async (host: Host, id: string) =>
  `${host.home}/${Object.keys(await logs(host)).find(path => path.includes(id))}`

export async function fileInWorkspace(host: Host, id: string) {
  await host.inside(async (ctx, sessionId) => {
    const registry = ctx.get('workspaceRegistry')
    await registry.list()[0].attachSession(sessionId)
    await registry.archiveSession(sessionId)
  }, id)
}

export const IN_CACHE = expect.stringMatching(/^storages\/session_projcache/)

/** Has the host kill itself once it has removed this many folders. */
export async function dieAfterRemoving(host: Host, folders: number) {
  await host.inside((_, count) => {
    const { promises } = process.getBuiltinModule('node:fs')
    const { rm } = promises
    promises.rm = async (path, options) => {
      await rm(path, options)
      if (/\/sessions\/[^/]+\/[^/]+$/.test(path) && --count === 0) process.kill(process.pid, 'SIGKILL')
    }
    process.getBuiltinModule('node:module').syncBuiltinESMExports()
  }, folders)
}
