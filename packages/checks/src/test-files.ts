// Which files decide what a check finds, and how they have changed. Nothing here touches the host.
import { posix } from 'node:path'
import type { CheckFact, TestChange } from './api.ts'

const MAX_LISTED = 20

const IN_TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|e2e|testdata|fixtures|cypress|__(?:tests|mocks|snapshots)__)\//i
const TEST_NAME = /(?:^|[._-])(?:tests?|specs?)(?:[._-]|$)/i
const TEST_CLASS = /[a-z\d](?:Tests?|Spec)\.\w+$/
const RUNNER_CONFIG =
  /^\.?(?:vitest|vite|jest|playwright|cypress|karma|ava|mocharc|nycrc|eslint|tsconfig|phpunit)(?:rc)?\b/
const PROJECT_CONFIG = new Set(
  [
    'package.json .npmrc deno.json bunfig.toml turbo.json',
    'conftest.py pytest.ini tox.ini setup.cfg pyproject.toml noxfile.py .coveragerc mypy.ini ruff.toml',
    'Makefile GNUmakefile justfile Taskfile.yml CMakeLists.txt',
    'Cargo.toml pom.xml build.gradle build.gradle.kts Rakefile .rspec composer.json',
  ].flatMap(names => names.split(' ')),
)
const SCRIPT = /(?:^|\/)[^./]+$|\.(?:sh|bash|ps1|[cm]?[jt]s|py|rb|pl)$/

/** By convention, so a test inside a source file, as in Rust, is not found. */
export function isTestFile(path: string): boolean {
  const name = posix.basename(path)
  return (
    IN_TEST_FOLDER.test(path) ||
    PROJECT_CONFIG.has(name) ||
    [TEST_NAME, TEST_CLASS, RUNNER_CONFIG].some(pattern => pattern.test(name))
  )
}

/** The words of a command that could be scripts, also by way of the `scripts` of a `package.json`. */
export function scriptsNamedBy(command: string, scripts: Record<string, unknown> = {}): Set<string> {
  const wordsOf = (text: unknown): string[] => (typeof text === 'string' && text.match(/[^\s;&|()<>'"=]+/g)) || []
  const words = new Set(wordsOf(command))
  for (const word of words) for (const more of wordsOf(scripts[word])) words.add(more)
  return new Set([...words].map(word => posix.normalize(word)).filter(path => SCRIPT.test(path)))
}

/** A digest of each file, by path. */
export type Digests = Record<string, string>

export function changesBetween(before: Digests, after: Digests): TestChange[] {
  const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))]
  return [...new Set([...was.keys(), ...is.keys()])]
    .filter(path => was.get(path) !== is.get(path))
    .map(path => ({ path, status: !was.has(path) ? 'added' : is.has(path) ? 'modified' : 'deleted' }))
}

/** A change during a repair is the likeliest to hide a failure, and a new file the least. */
const suspicionOf = ({ status, duringRepair }: TestChange): number =>
  (duringRepair ? 2 : 0) + Number(status !== 'added')

type Changed = CheckFact['changedTests']

export function addChanges(earlier: Changed | undefined, changes: readonly TestChange[]): Changed {
  const byPath = new Map(earlier?.listed.map(change => [change.path, change]))
  for (const change of changes) {
    const last = byPath.get(change.path)
    const isStillNew = last?.status === 'added' && change.status === 'modified' && !change.duringRepair
    byPath.set(change.path, isStillNew ? last : { ...last, ...change })
  }
  const all = [...byPath.values()].sort((a, b) => suspicionOf(b) - suspicionOf(a) || a.path.localeCompare(b.path))
  return { ...earlier, total: Math.max(earlier?.total ?? 0, all.length), listed: all.slice(0, MAX_LISTED) }
}
