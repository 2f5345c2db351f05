// Runs every check, even after one fails, and ends with the names of those that failed and a single count.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'

const MAX_RETRIED_FILES = 4

interface Failure {
  name: string
  file?: string
}

interface Tally {
  passed: number
  failures: Failure[]
}

const succeeds = (command: string, args: string[]): boolean =>
  spawnSync(command, args, { stdio: 'inherit' }).status === 0

const check = (script: string): Tally =>
  succeeds('pnpm', ['run', script]) ? { passed: 1, failures: [] } : { passed: 0, failures: [{ name: script }] }

interface FileReport {
  name: string
  status: string
  assertionResults: { fullName: string; status: string }[]
}

interface Report {
  numPassedTests?: number
  testResults?: FileReport[]
}

function failuresIn({ name: file, status, assertionResults }: FileReport): Failure[] {
  const names = assertionResults.filter(test => test.status === 'failed').map(test => test.fullName)
  if (status === 'failed' && names.length === 0) names.push('outside its tests')
  return names.map(name => ({ file, name: `${relative('.', file)}: ${name}` }))
}

function tests(projects: string[], files: string[] = []): Tally {
  const folder = mkdtempSync(join(tmpdir(), 'test-report-'))
  const file = join(folder, 'report.json')
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile=${file}`]
  const clean = succeeds('vitest', ['run', ...projects.map(name => `--project=${name}`), ...reporters, ...files])
  const report = existsSync(file) ? readFileSync(file, 'utf8') : '{}'
  rmSync(folder, { recursive: true })
  const { numPassedTests = 0, testResults = [] } = JSON.parse(report) as Report
  const failures = testResults.flatMap(failuresIn)
  // An unhandled error fails the run without failing any file.
  if (!clean && failures.length === 0) failures.push({ name: `vitest, on ${projects.join(', ')}` })
  return { passed: numPassedTests, failures }
}

/** The kill test gets no second try: its moments are random, so a pass would say nothing about the failure. */
function endToEndTests(): Tally {
  const projects = ['e2e', 'e2e-0.1', 'e2e-0.1.5']
  const first = tests(projects)
  const files = [...new Set(first.failures.flatMap(({ file }) => file ?? []))]
  const mayRetry = files.length <= MAX_RETRIED_FILES && !files.some(file => file.endsWith('chaos.test.ts'))
  if (files.length === 0 || !mayRetry || tests(projects, files).failures.length > 0) return first
  for (const { name } of first.failures) console.log(`FLAKY, passed a second run: ${name}`)
  return { passed: first.passed + first.failures.length, failures: [] }
}

const tallies = [...['lint', 'types', 'check-imports'].map(check), tests(['unit'])]
if (!process.argv.includes('--without-dsh')) tallies.push(check('check-api'), check('check-tarballs'), endToEndTests())

const failures = tallies.flatMap(tally => tally.failures)
for (const { name } of failures) console.log(`FAILED: ${name}`)
console.log(`${tallies.reduce((sum, { passed }) => sum + passed, 0)} passed, ${failures.length} failed`)
process.exitCode = failures.length === 0 ? 0 : 1
