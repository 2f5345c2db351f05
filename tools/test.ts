// Runs every check, even after one fails, and ends with a single count.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const MAX_RETRIED_FILES = 4

interface Count {
  passed: number
  failed: number
}

const succeeds = (command: string, args: string[]): boolean =>
  spawnSync(command, args, { stdio: 'inherit' }).status === 0

const check = (script: string): Count =>
  succeeds('pnpm', ['run', script]) ? { passed: 1, failed: 0 } : { passed: 0, failed: 1 }

interface Report {
  numPassedTests?: number
  numFailedTests?: number
  testResults?: { name: string; status: string }[]
}

function tests(projects: string[], files: string[] = []): Count & { failedFiles: string[] } {
  const folder = mkdtempSync(join(tmpdir(), 'test-report-'))
  const file = join(folder, 'report.json')
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile=${file}`]
  const clean = succeeds('vitest', ['run', ...projects.map(name => `--project=${name}`), ...reporters, ...files])
  const report = existsSync(file) ? readFileSync(file, 'utf8') : '{}'
  rmSync(folder, { recursive: true })
  const { numPassedTests = 0, numFailedTests = 0, testResults = [] } = JSON.parse(report) as Report
  return {
    passed: numPassedTests,
    // A file that cannot load fails the run without failing any test.
    failed: clean ? 0 : Math.max(numFailedTests, 1),
    failedFiles: [...new Set(testResults.filter(({ status }) => status === 'failed').map(({ name }) => name))],
  }
}

/** The kill test gets no second try: its moments are random, so a pass would say nothing about the failure. */
function endToEndTests(): Count {
  const projects = ['e2e', 'e2e-0.1', 'e2e-0.1.5']
  const { passed, failed, failedFiles } = tests(projects)
  const mayRetry = failedFiles.length <= MAX_RETRIED_FILES && !failedFiles.some(file => file.endsWith('chaos.test.ts'))
  if (failedFiles.length === 0 || !mayRetry || tests(projects, failedFiles).failed > 0) return { passed, failed }
  console.log(`FLAKY: these failed, then passed a second run. Find the race:\n${failedFiles.join('\n')}`)
  return { passed: passed + failed, failed: 0 }
}

const checks = ['lint', 'types', 'check-imports', 'check-api', 'check-tarballs']
const counts = [...checks.map(check), tests(['unit']), endToEndTests()]
const total = (key: keyof Count): number => counts.reduce((sum, count) => sum + count[key], 0)
console.log(`${total('passed')} passed, ${total('failed')} failed`)
process.exitCode = total('failed') === 0 ? 0 : 1
