// ./run chaos [--kills N] [--signal SIGTERM]
import { mkdtemp, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { audit, faultsOf, totalOf } from './audit.ts'
import { requestsAfter, treeOf } from './disturb.ts'
import { storm } from './storm.ts'

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '100' }, signal: { type: 'string', default: 'SIGKILL' } },
})
const kills = Number(values.kills)
const { signal } = values
if (!Number.isInteger(kills) || kills < 1 || (signal !== 'SIGKILL' && signal !== 'SIGTERM')) {
  console.error('--kills takes a whole number from 1, and --signal takes SIGKILL or SIGTERM.')
  process.exit(2)
}

function onKill(n: number): void {
  console.log(`${signal} ${n} of ${kills}`)
  if (n === kills) console.log('Opening every top session and reading every log.')
}

const { logs, tops, disturbed, features, warnings } = await storm({ kills, signal, onKill })
const tallies = audit(logs, tops)
const total = totalOf(tallies)
for (const warning of warnings) console.warn(warning)
console.table({ ...tallies, total })
const { sent, seen, lost, repeated } = total
console.log(`${kills} kills, ${logs.size} sessions: ${sent} sent, ${seen} seen, ${lost} lost, ${repeated} repeated`)

// A stop withdraws some messages and holds others, so in those trees only a repeat is a fault.
const repeatedThere = totalOf(audit(disturbed.logs, disturbed.tops)).repeated
const late = disturbed.acts.reduce((sum, act) => sum + requestsAfter(disturbed.logs, act), 0)
console.log(
  `${disturbed.acts.length} stops, archives and deletes: ${late} requests after one, ${repeatedThere} repeated`,
)

const faults = features.flatMap(feature => faultsOf(feature, treeOf(logs, feature.top)))
const halfMerged = features.filter(({ wasHalfMerged }) => wasHalfMerged).length
console.log(`${features.length} features, ${halfMerged} killed with half a merge written: ${faults.length} faults`)
for (const fault of faults) console.error(fault)

if (lost + repeated + late + repeatedThere + faults.length > 0) {
  const file = join(await mkdtemp(join(tmpdir(), 'dsh-chaos-')), 'logs.json')
  await writeFile(
    file,
    JSON.stringify({ tops, acts: disturbed.acts, logs: Object.fromEntries([...logs, ...disturbed.logs]) }),
  )
  console.error(`Every session's log is in ${file}`)
  process.exitCode = 1
}
