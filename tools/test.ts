// Runs every check, even after one fails, and ends with the names of those that failed and a single count.
import { exec } from 'node:child_process'
import { resolve } from 'node:path'
import { createVitest, type TestModule, type TestSpecification } from 'vitest/node'
import { ON_OLDER_DSH, patternsOf } from '../e2e/rig/older-dsh.ts'

const SLOWEST_SHOWN = 30

interface Plan {
  scripts: string[]
  projects: string[]
  leftOut?: string[]
}

interface Tally {
  passed: number
  failures: string[]
}

/** The scripts run in the time that the tests leave idle, so what they print is kept for the end. */
async function runScripts(names: string[]): Promise<Tally & { output: string }> {
  const tally = { passed: 0, failures: [] as string[], output: '' }
  for (const name of names) {
    await new Promise<void>(done =>
      exec(`nice -n 19 node --run ${name}`, { maxBuffer: Infinity }, (error, stdout, stderr) => {
        if (error) {
          tally.failures.push(name)
          tally.output += stdout + stderr
        } else tally.passed++
        done()
      }),
    )
  }
  return tally
}

const PATTERNS = new Map(Object.entries(ON_OLDER_DSH).map(([line, its]) => [`e2e-${line}`, patternsOf(its)]))

/** Narrows a file of an older DSH to the tests that are listed for it. */
function narrowed(file: TestSpecification): TestSpecification {
  const testNamePattern = PATTERNS.get(file.project.name)?.get(file.moduleId)
  return testNamePattern ? file.project.createSpecification(file.moduleId, { testNamePattern }) : file
}

const nameOf = (file: TestModule): string => `[${file.project.name}] ${file.relativeModuleId}`

function failuresIn(file: TestModule): string[] {
  const names = [...file.children.allTests('failed')].map(test => test.fullName)
  if (!file.ok() && names.length === 0) names.push('outside its tests')
  return names.map(name => `${nameOf(file)}: ${name}`)
}

function printSlowest(files: TestModule[]): void {
  // Some files start their host while they are imported.
  const secondsOf = (file: TestModule): number =>
    (file.diagnostic().collectDuration + file.diagnostic().duration) / 1000
  const line = (seconds: number, what: string): void => console.log(`${seconds.toFixed(0).padStart(5)} s  ${what}`)
  console.log('The slowest files:')
  for (const file of files.toSorted((a, b) => secondsOf(b) - secondsOf(a)).slice(0, SLOWEST_SHOWN))
    line(secondsOf(file), nameOf(file))
  for (const [project, its] of Map.groupBy(files, file => file.project.name))
    line(
      its.reduce((sum, file) => sum + secondsOf(file), 0),
      `[${project}] all ${its.length} files`,
    )
}

async function runTests({ projects, leftOut = [] }: Plan, filters: string[]): Promise<Tally> {
  const vitest = await createVitest({ watch: false, project: projects })
  await vitest.standalone()
  const files = (await vitest.globTestSpecifications(filters))
    .filter(({ moduleId }) => !leftOut.some(folder => moduleId.startsWith(resolve(folder))))
    .map(narrowed)
  const { testModules, unhandledErrors } = await vitest.runTestSpecifications(files, true)
  await vitest.close()
  printSlowest(testModules)
  const passed = testModules.flatMap(file => [...file.children.allTests('passed')]).length
  const failures = testModules.flatMap(failuresIn)
  if (unhandledErrors.length > 0) failures.push('an error outside every test')
  if (passed === 0 && failures.length === 0) failures.push('no test ran')
  return { passed, failures }
}

const QUICK = ['lint', 'types', 'check-imports', 'check-dead-code']

const PLANS: Record<string, Plan> = {
  // The worktree tests run git and pip for real, and take three times as long as all other unit tests together.
  check: { scripts: QUICK, projects: ['unit*'], leftOut: ['packages/worktrees/tests'] },
  older: { scripts: [], projects: ['e2e-*'] },
  all: { scripts: [...QUICK, 'check-api', 'check-tarballs'], projects: ['unit*', 'e2e', 'e2e-*'] },
}

const [name = '', ...filters] = process.argv.slice(2)
const plan = PLANS[name]
if (!plan) throw new Error(`Name one of ${Object.keys(PLANS).join(', ')}.`)
const [scripts, tests] = await Promise.all([runScripts(plan.scripts), runTests(plan, filters)])

const failures = [...scripts.failures, ...tests.failures]
console.log(scripts.output)
for (const folder of plan.leftOut ?? []) console.log(`Not run: ./run unit ${folder}`)
for (const failure of failures) console.log(`FAILED: ${failure}`)
console.log(`${scripts.passed + tests.passed} passed, ${failures.length} failed`)
process.exitCode = failures.length === 0 ? 0 : 1
