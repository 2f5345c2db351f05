import { availableParallelism } from 'node:os'
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import { defaultExclude, defineConfig, type TestProjectConfiguration } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'
import { ON_OLDER_DSH, patternsOf } from './e2e/rig/older-dsh.ts'
import { PATIENCE_MS } from './packages/testing/src/patience.ts'

const packages = fileURLToPath(new URL('packages', import.meta.url))
const alias = [
  { find: '@dsh-subagent-suite/host/primitives', replacement: `${packages}/host/src/client/primitives.tsx` },
  { find: '@dsh-subagent-suite/kit/primitives', replacement: `${packages}/kit/src/client/primitives.ts` },
  { find: /^@dsh-subagent-suite\/(host|kit)\/(\w+)$/, replacement: `${packages}/$1/src/$2/index.ts` },
  { find: /^@dsh-subagent-suite\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` },
]

// Each process of a test file would compile Vitest and Playwright again.
process.env.NODE_COMPILE_CACHE ??= fileURLToPath(new URL('node_modules/.cache/node', import.meta.url))

/** These take minutes. One that started last would leave the other workers idle. */
const SLOW = [
  'page',
  'checked-work',
  'core',
  'install-mixes',
  'install-sources',
  'lifecycle',
  'panel-settings',
  'scheduling',
]

/**
 * Starting a process costs more than most unit test files do, so they share one. These cannot: a mock of a module
 * would reach the next file, and the worktree tests would start git from a process that has grown large.
 */
const ISOLATED = [
  'packages/{templates-core,worktrees}/tests/**/*.test.ts',
  'packages/agent-files/tests/library.test.ts',
  'packages/host/tests/later-forks.test.ts',
  'packages/kit/tests/journal.test.ts',
]

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): boolean => SLOW.includes(basename(moduleId, '.test.ts'))
    return (await super.sort(files)).toSorted((a, b) => Number(isSlow(b)) - Number(isSlow(a)))
  }
}

// The time limits only end a hang. An install from git takes minutes on a busy machine.
const expect = { poll: { timeout: PATIENCE_MS } }
const unit = { testTimeout: 120_000, expect }
const e2e = { globalSetup: 'e2e/rig/global-setup.ts', testTimeout: 600_000, hookTimeout: 600_000, expect }

const onRelease = (line: string, files: string[]): TestProjectConfiguration => ({
  resolve: { alias },
  test: {
    ...e2e,
    name: `e2e-${line}`,
    include: files,
    env: { E2E_DSH: line },
  },
})

export default defineConfig({
  test: {
    // The extra worker uses the time in which another waits. Each has a DSH and often a Chromium: about a gigabyte.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    coverage: { include: ['packages/*/src/**/*.{ts,tsx}'], reporter: ['text-summary', 'html'] },
    sequence: { sequencer: SlowFirst },
    projects: [
      {
        resolve: { alias },
        test: {
          ...unit,
          name: 'unit',
          include: ['{packages/*,tools}/tests/**/*.test.{ts,tsx}'],
          exclude: [...defaultExclude, ...ISOLATED],
          isolate: false,
          setupFiles: 'tools/tests/fresh-start.ts',
        },
      },
      { resolve: { alias }, test: { ...unit, name: 'unit-isolated', include: ISOLATED } },
      { resolve: { alias }, test: { ...e2e, name: 'e2e', include: ['e2e/tests/**/*.test.ts'] } },
      ...Object.entries(ON_OLDER_DSH).map(([line, selection]) => onRelease(line, [...patternsOf(selection).keys()])),
    ],
  },
})
