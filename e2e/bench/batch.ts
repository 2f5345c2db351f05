// Whether memory grows with the size of a batch.
import { call } from '../rig/index.ts'
import { memoryOf, rest, suite } from './sides.ts'
import { growth, type Line } from './stats.ts'

const ANSWER_BYTES = 8000

/** Runs one batch in a new host. In megabytes: the most that the process held, and its live heap at every 500th item. */
async function memoryFor(count: number): Promise<{ peak: number; heaps: number[] }> {
  await using ours = await suite({ config: {} })
  const parent = await ours.createSession()
  const items = Array.from({ length: count }, (_, n) => `src/file-${n}.ts`)
  const done = Promise.withResolvers<string>()
  const heaps: number[] = []
  let answered = 0
  ours.model.script = async ({ sessionId, results: [result] }) => {
    ours.model.requests.length = 0
    if (sessionId === parent) {
      if (!result) return call('subagent', { prompt: 'Summarise {{item}}.', items, run_in_background: false })
      done.resolve(result)
      return 'ok'
    }
    const answer = `File ${++answered} `.padEnd(ANSWER_BYTES, 'parses the config and checks it. ')
    if (answered % 500 === 0) heaps.push((await memoryOf(ours)).heap)
    return answer
  }
  await ours.prompt(parent, 'fan out')
  const result = await done.promise
  if (!result.includes(`${count} of ${count} answered`)) throw new Error(`The batch failed: ${result.slice(0, 300)}`)
  await rest(ours)
  return { heaps, peak: await ours.inside(() => process.resourceUsage().maxRSS / 1024) }
}

export async function batch(): Promise<Line[]> {
  const [small, large] = [await memoryFor(100), await memoryFor(1000)]
  const [halfway = NaN, last = NaN] = large.heaps
  return [
    growth('Live heap at item 1,000 of a batch, against item 500', 'MB', [halfway, last], 1.15),
    growth('Peak resident memory in that batch, against one of 100', 'MB', [small.peak, large.peak], 1.15),
  ]
}
