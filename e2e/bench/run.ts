// ./run bench [name…]: compares DSH with and without the packed suite, and prints a Markdown table.
// It exits with 1 if a target is missed.
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os'
import { DSH_VERSIONS } from '../../tools/setup/dsh.ts'
import { DSH } from '../rig/dsh.ts'
import { batch } from './batch.ts'
import { burst } from './burst.ts'
import { cost } from './cost.ts'
import { latency } from './delegation.ts'
import { review } from './review.ts'
import { schemas } from './schemas.ts'
import { HEADING, type Line, render } from './stats.ts'
import { checkouts } from './worktree.ts'

const BENCHMARKS = new Map<string, () => Promise<Line[]>>(
  Object.entries({ cost, review, schemas, latency, burst, batch, checkouts }),
)

const wanted = process.argv.slice(2)
const unknown = wanted.filter(name => !BENCHMARKS.has(name))
if (unknown.length > 0) {
  console.error(`There is no benchmark ${unknown.join(', ')}. Choose from: ${[...BENCHMARKS.keys()].join(', ')}.`)
  process.exit(2)
}

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`
console.log(
  `DSH ${DSH_VERSIONS[DSH]}, Node ${process.version}, ${machine}, load ${loadavg()[0]?.toFixed(1)}. Medians, with quartiles.\n`,
)
console.log(HEADING)
for (const [name, measure] of BENCHMARKS) {
  if (wanted.length > 0 && !wanted.includes(name)) continue
  for (const line of await measure()) {
    console.log(render(line))
    if (line.met === false) process.exitCode = 1
  }
}
