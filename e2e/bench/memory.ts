import type { Context } from '@deepseek-ai/cordis'
import { rest, type Side, suite } from './sides.ts'
import type { Line } from './stats.ts'

const CYCLES = 500
const WARM_UP = 20
/** The parent's own log grows with every cycle, and counts towards the heap. */
const MAX_GROWTH_MB = 20

interface Footprint {
  heap: number
  listeners: number
  timers: number
}

/** Runs inside the host. `queryObjects` collects garbage first, and also sees timers that keep nothing alive. */
function footprint(ctx: Context): Footprint {
  const probe = setTimeout(() => {})
  clearTimeout(probe)
  const timers = process.getBuiltinModule('node:v8').queryObjects(probe.constructor, { format: 'count' })
  const { _hooks } = ctx.events as unknown as { _hooks: Record<string, unknown[]> }
  return { timers, listeners: Object.values(_hooks).flat().length, heap: process.memoryUsage().heapUsed }
}

async function cycle(side: Side, parent: string, times: number): Promise<void> {
  const { promise: done, resolve, reject } = Promise.withResolvers<void>()
  const steps = [
    side.delegate('child', 'the task'),
    { name: 'wait_subagents' },
    { name: 'delete_subagent', args: { names: ['child'] } },
  ]
  let step = 0
  side.model.script = ({ sessionId, results }) => {
    side.model.requests.length = 0
    if (sessionId !== parent) return 'the result'
    if (step > 0 && step % 3 === 0 && !results[0]?.startsWith('Deleted')) {
      reject(new Error(`A cycle failed: ${results[0]}`))
      return 'failed'
    }
    const next = steps[step % 3]
    if (next && step++ < 3 * times) return { calls: [next] }
    resolve()
    return 'done'
  }
  await side.prompt(parent, 'go')
  await done
  // Longer than any of DSH's own write delays.
  await rest(side, 8000)
}

export async function memory(): Promise<Line[]> {
  await using ours = await suite()
  const parent = await ours.createSession()
  await cycle(ours, parent, WARM_UP)
  const before = await ours.inside(footprint)
  await cycle(ours, parent, CYCLES)
  const after = await ours.inside(footprint)
  const megabytes = (after.heap - before.heap) / 2 ** 20
  const [listeners, timers] = [after.listeners - before.listeners, after.timers - before.timers]
  return [
    {
      measure: 'Heap growth over 500 spawn-and-delete cycles',
      ours: `${megabytes.toFixed(1)} MB`,
      target: `< ${MAX_GROWTH_MB} MB`,
      met: megabytes < MAX_GROWTH_MB,
    },
    {
      measure: 'Listeners and timers left by them',
      ours: `${Math.max(listeners, 0)} and ${Math.max(timers, 0)}`,
      target: 'none',
      met: listeners <= 0 && timers <= 0,
    },
  ]
}
