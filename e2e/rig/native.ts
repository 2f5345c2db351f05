// Starts DSH's own subagents and calls the deletion routes, in any mix of packages.
import { readdir, readFile } from 'node:fs/promises'
import { join, relative } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@dsh-subagent-suite/host/agents'
import { DSH } from './dsh.ts'
import type { Host } from './index.ts'

/** The mode that DSH lists for a child that was started as `one-shot`. 0.2 has only the other kind. */
export const ONE_SHOT: string = DSH === '0.1' ? 'one-shot' : 'continuable'

export interface NativeRequest {
  /** An open session. */
  parentId: string
  /** Also its prompt. */
  label: string
  mode?: 'one-shot' | 'continuable'
}

/** Runs inside the host. A one-shot child is closed when it ends, as the `subagent` tool would close it. */
async function start(ctx: Context, { parentId, label, mode = 'continuable' }: NativeRequest): Promise<string> {
  const subagents = ctx.get('subagents')
  const parent = ctx.get('agents')?.get(parentId as Agent['id'])
  if (!subagents || !parent) throw new Error(`Session ${parentId} is not open`)
  const request = { parent, prompt: [{ type: 'text' as const, text: label }] }
  const { signal } = new AbortController()
  if ('startActivation' in subagents) {
    // 0.2 has one kind of child, which it closes by itself when it is idle.
    const activate = subagents.startActivation as (spec: object) => Promise<{ childId: string }>
    const delivery = mode === 'continuable' ? 'parent' : 'caller'
    return (await activate.call(subagents, { provider: 'spawn', label, request, signal, delivery })).childId
  }
  if (mode === 'continuable')
    return (await subagents.startContinuable({ provider: 'spawn', label, request, signal })).childId
  const run = await subagents.start('spawn', { ...request, label, signal })
  void run.result.then(() => run.dispose())
  return run.id
}

export const startNative = (host: Host, request: NativeRequest): Promise<string> => host.inside(start, request)

export async function untilClosed(host: Host, ...ids: string[]): Promise<void> {
  await host.until((ctx, all) => all.every(id => !ctx.get('sessions')?.get(id as Agent['id'])), ids)
}

export interface Answer {
  status: number
  body: Record<string, unknown>
}

export const ROUTES = '/dsh-plugin-subagent-delete'

export async function post(host: Host, route: 'delete' | 'release', body: object): Promise<Answer> {
  const response = await host.fetch(`${ROUTES}/${route}`, { method: 'POST', body: JSON.stringify(body) })
  return { status: response.status, body: (await response.json()) as Answer['body'] }
}

/** Every file that DSH stores about sessions, by path under its home, with each byte as one character. */
export async function storedFiles({ home }: Pick<Host, 'home'>): Promise<Record<string, string>> {
  const files: Record<string, string> = {}
  for (const top of await readdir(home, { withFileTypes: true })) {
    if (!top.isDirectory() || ['profiles', '.cache'].includes(top.name)) continue
    for (const entry of await readdir(join(home, top.name), { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name)
      // A folder, or a temporary file that was renamed meanwhile, reads as empty.
      files[relative(home, path)] = await readFile(path, 'latin1').catch(() => '')
    }
  }
  return files
}

/** A log, or 0.2's cache of one. Another session's may name a child, as its parent's does. */
const OF_ONE_SESSION = /\.zstd$|^storages\/session_projcache\//

/** The stored paths that name one of these sessions, or hold its id outside what another session logged. */
export async function tracesOf(host: Pick<Host, 'home'>, ...ids: string[]): Promise<string[]> {
  return Object.entries(await storedFiles(host))
    .filter(([path, text]) => ids.some(id => path.includes(id) || (!OF_ONE_SESSION.test(path) && text.includes(id))))
    .map(([path]) => path)
}
