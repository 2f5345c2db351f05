// The two things compared: DSH as it ships, and DSH with the packed suite.
import { setTimeout as sleep } from 'node:timers/promises'
import { DSH } from '../rig/dsh.ts'
import { type Host, type HostOptions, startHost, type ToolCall } from '../rig/index.ts'

export interface Side extends Host {
  delegate(this: void, name: string, prompt: string): ToolCall
}

export async function stock(): Promise<Side> {
  // On 0.2 every child is a background one, and a ninth at once is refused.
  const [more, config] = DSH === '0.1' ? [{ run_in_background: true }] : [{}, { subagent: { maxActiveSubagents: 50 } }]
  const delegate: Side['delegate'] = (description, prompt) => ({
    name: 'subagent',
    args: { description, prompt, ...more },
  })
  return Object.assign(await startHost({ packages: [], config }), { delegate })
}

export async function suite(options: HostOptions = {}): Promise<Side> {
  const delegate: Side['delegate'] = (name, prompt) => ({
    name: 'subagent',
    args: { name, prompt, template: 'general' },
  })
  const config = { 'subagent-templates': { maxActiveSubagents: 50, maxTreeSize: 500 } }
  return Object.assign(await startHost({ config, ...options }), { delegate })
}

/** Both hosts write in batches after a turn. One side's writes must not be billed to the other's sample. */
export async function rest(host: Host, ms = 300): Promise<void> {
  await host.settle()
  await sleep(ms)
  host.model.requests.length = 0
}

/** In megabytes. `queryObjects` collects garbage first. */
export const memoryOf = (host: Host): Promise<{ rss: number; heap: number }> =>
  host.inside(() => {
    process.getBuiltinModule('node:v8').queryObjects(WeakRef, { format: 'count' })
    const { rss, heapUsed } = process.memoryUsage()
    return { rss: rss / 2 ** 20, heap: heapUsed / 2 ** 20 }
  })
