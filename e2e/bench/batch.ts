// Whether memory grows with the size of a batch.
import { call } from '../rig/model.ts'
import { memoryOf, rest, suite } from './sides.ts'
import { growth, type Line } from './stats.ts'

const ANSWER_BYTES = 8000

/** Runs one batch in a new host. In megabytes: the most that the process held, and its live heap at the last item. */
async function memoryFor(count: number): Promise<{ peak: number; heap: number }> {
  await using ours = await suite({ config: {} })
  const parent = await ours.createSession()
  const items = Array.from({ length: count }, (_, n) => `src/file-${n}.ts`)
  const done = Promise.withResolvers<string>()
  let [answered, heap] = [0, NaN]
  ours.model.script = async ({ sessionId, results: [result] }) => {
    ours.model.requests.length = 0
    if (sessionId === parent) {
      if (!result) return call('subagent', { prompt: 'Summarise {{item}}.', items, run_in_background: false })
      done.resolve(result)
      return 'ok'
    }
    const answer = `File ${++answered} `.padEnd(ANSWER_BYTES, 'parses the config and checks it. ')
    if (answered === count) ({ heap } = await memoryOf(ours))
    return answer
  }
  await ours.prompt(parent, 'fan out')
  const result = await done.promise
  if (!result.includes(`${count} of ${count} answered`)) throw new Error(`The batch failed: ${result.slice(0, 300)}`)
  await rest(ours)
  return { heap, peak: await ours.inside(() => process.resourceUsage().maxRSS / 1024) }
}

export async function batch(): Promise<Line[]> {
  const [small, large] = [await memoryFor(100), await memoryFor(1000)]
  return [
    growth('Live heap in a batch of 1,000 items of 8 KB, against 100', 'MB', [small.heap, large.heap], 1.15),
    growth('Peak resident memory in it, against 100', 'MB', [small.peak, large.peak], 1.15),
  ]
}
