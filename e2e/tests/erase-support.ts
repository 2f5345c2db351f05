// A tree of DSH's own finished subagents, and how often open pages are told to refresh when it is erased.
import { once } from 'node:events'
import type { Host } from '../rig/index.ts'
import { post, ROUTES, startNative, untilClosed } from '../rig/native.ts'

export interface Erasure {
  deleted: number
  refreshes: number
}

const ROOT_LABEL = 'root of the tree to erase'
/** DSH 0.2 lets one tree have eight children at work, and the root is one. */
const AT_ONCE = 7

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

/** Counts the refreshes that an open page is told of while `act` runs. */
async function watched(host: Host, act: () => Promise<Omit<Erasure, 'refreshes'>>): Promise<Erasure> {
  const headers = { cookie: host.login.cookie }
  const page = new WebSocket(`${host.url.replace('http', 'ws')}${ROUTES}/events`, { headers })
  let refreshes = 0
  page.addEventListener('message', () => refreshes++)
  await once(page, 'open')
  const erasure = await act()
  // The host answers a close after all that it sent before.
  page.close()
  await once(page, 'close')
  return { ...erasure, refreshes }
}

/** One recursive delete of DSH's own subagents, over HTTP. */
export async function eraseTree(host: Host, size: number): Promise<Erasure> {
  const target = await growTree(host, size)
  return watched(host, async () => {
    const { status, body } = await post(host, 'delete', { ...target, recursive: true })
    if (status !== 200) throw new Error(`The delete failed: ${String(body.error)}`)
    return { deleted: (body.deleted as string[]).length }
  })
}
