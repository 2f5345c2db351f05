// How long it takes to erase a tree of finished subagents, and how often open pages are told to refresh.
import { once } from 'node:events'
import type { Host } from '../rig/host.ts'
import { post, ROUTES, startNative, untilClosed } from '../rig/native.ts'
import { suite } from './sides.ts'
import { inTurn, type Line, summarize } from './stats.ts'

export interface Erasure {
  deleted: number
  milliseconds: number
  refreshes: number
}

const ROOT_LABEL = 'root of the tree to erase'
const AT_ONCE = 10

/** Builds a subagent with `size - 1` children, all finished, and returns its parent's id and its own. */
export async function growTree(host: Host, size: number): Promise<{ parentSessionId: string; subagentId: string }> {
  const { script } = host.model
  const { promise: grown, resolve } = Promise.withResolvers<string>()
  host.model.script = request => (request.says(ROOT_LABEL) ? grown : 'Done.')
  try {
    const parentSessionId = await host.createSession()
    await host.prompt(parentSessionId, 'Hello.')
    const subagentId = await startNative(host, { parentId: parentSessionId, label: ROOT_LABEL, mode: 'one-shot' })
    for (let made = 1; made < size; made += AT_ONCE) {
      const batch = Array.from({ length: Math.min(AT_ONCE, size - made) }, (_, index) =>
        startNative(host, { parentId: subagentId, label: `leaf ${made + index}`, mode: 'one-shot' }),
      )
      await untilClosed(host, ...(await Promise.all(batch)))
    }
    resolve('Done.')
    await untilClosed(host, subagentId)
    return { parentSessionId, subagentId }
  } finally {
    host.model.script = script
  }
}

/** Times one recursive delete over HTTP. */
export async function measureErase(host: Host, size = 100): Promise<Erasure> {
  const target = await growTree(host, size)
  const page = new WebSocket(`${host.url.replace('http', 'ws')}${ROUTES}/events`)
  let refreshes = 0
  page.addEventListener('message', () => refreshes++)
  await once(page, 'open')

  const started = performance.now()
  const { status, body } = await post(host, 'delete', { ...target, recursive: true })
  const milliseconds = performance.now() - started
  if (status !== 200) throw new Error(`The delete failed: ${String(body.error)}`)

  // The host answers a close after all that it sent before.
  page.close()
  await once(page, 'close')
  return { deleted: (body.deleted as string[]).length, milliseconds, refreshes }
}

export async function erase(): Promise<Line[]> {
  await using ours = await suite()
  const [erasures = []] = await inTurn([ours], { runs: 3, warmUp: 0 }, measureErase)
  const { median } = summarize(erasures.map(({ milliseconds }) => milliseconds))
  const refreshes = Math.max(...erasures.map(erasure => erasure.refreshes))
  return [
    {
      measure: 'Erasing a tree of 100 finished children',
      ours: `${median.toFixed(0)} ms, ${refreshes} page refresh`,
      target: '< 2 s, 1 refresh',
      met: median < 2000 && erasures.every(erasure => erasure.deleted === 100 && erasure.refreshes === 1),
    },
  ]
}
