// Compares the built packages' types with the recorded lists. With --record, it writes the lists instead.
import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { declarationsIn, exportsIn, linesReachedFrom } from './surface.ts'

/** By package folder. The suite has the types of every plugin. */
const RECORDS = { suite: 'published.txt', kit: 'kit.txt', testing: 'testing.txt' }

const NOT_PROMISED = ['./unstable']

function surfaceOf(folder: string): Set<string> {
  const cwd = join(import.meta.dirname, '../../packages', folder)
  const read = (path: string): string => readFileSync(join(cwd, path), 'utf8')
  const manifest = JSON.parse(read('package.json')) as { exports: Record<string, { types?: string }> }
  const exported = Object.entries(manifest.exports).flatMap(([subpath, { types }]) =>
    types && !NOT_PROMISED.includes(subpath) ? exportsIn(read(types)).map(each => ({ ...each, subpath })) : [],
  )
  const declarations = globSync('dist/*.d.ts', { cwd }).flatMap(file => declarationsIn(read(file)))
  const names = exported.map(({ declared }) => declared)
  const exports = exported.map(({ subpath, name }) => `${subpath} exports ${name}`)
  return new Set([...exports, ...linesReachedFrom(names, declarations)].sort())
}

for (const [folder, file] of Object.entries(RECORDS)) {
  const record = join(import.meta.dirname, file)
  const published = surfaceOf(folder)
  if (process.argv.includes('--record')) writeFileSync(record, `${[...published].join('\n')}\n`)

  const recorded = new Set(readFileSync(record, 'utf8').trimEnd().split('\n'))
  const differences = [
    ...[...recorded].filter(line => !published.has(line)).map(line => `- ${line}`),
    ...[...published].filter(line => !recorded.has(line)).map(line => `+ ${line}`),
  ]
  if (differences.length === 0) continue
  console.error(`The published types differ from tools/api/${file}:\n${differences.join('\n')}`)
  console.error('A line with - may break a program. If none does, run: ./run pnpm check-api --record')
  process.exitCode = 1
}
