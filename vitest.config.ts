import { availableParallelism } from 'node:os'
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import { defineConfig, type TestProjectConfiguration } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'

const packages = fileURLToPath(new URL('packages', import.meta.url))
const alias = [
  { find: '@dsh-subagent-suite/host/primitives', replacement: `${packages}/host/src/client/primitives.tsx` },
  { find: '@dsh-subagent-suite/kit/primitives', replacement: `${packages}/kit/src/client/primitives.ts` },
  { find: /^@dsh-subagent-suite\/(host|kit)\/(\w+)$/, replacement: `${packages}/$1/src/$2/index.ts` },
  { find: /^@dsh-subagent-suite\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` },
]

/** The e2e files that `./run test` runs on DSH 0.1 too. Between them they reach each call that differs there. */
const ALSO_ON_OLD_DSH = [
  'batch-pauses',
  'batches',
  'bounds',
  'briefing',
  'channel',
  'contract',
  'commands',
  'delegation',
  'delete-disk',
  'delete-tools',
  'delete-web',
  'fork',
  'hooks',
  'host-asks',
  'housekeeping',
  'idle',
  'install-headless',
  'install-removal',
  'lending',
  'model-habits',
  'outcomes',
  'outside-tools',
  'panel',
  'panel-chat',
  'panel-screens',
  'panel-settings',
  'panel-use',
  'patches',
  'queue',
  'queue-page',
  'receipts',
  'recovery',
  'reminders',
  'rights',
  'route-pools',
  'stops',
  'structured-results',
]

/** The rig does not speak the web API of DSH 0.1.5, and these need none. */
const ALSO_ON_MIDDLE_DSH = ['contract', 'install-headless']

/** These take minutes. One that started last would leave the other workers idle. */
const SLOW = ['install-sources', 'install-mixes', 'recovery', 'panel', 'panel-screens', 'panel-use']

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): boolean => SLOW.includes(basename(moduleId, '.test.ts'))
    return (await super.sort(files)).toSorted((a, b) => Number(isSlow(b)) - Number(isSlow(a)))
  }
}

// The time limits only end a hang. An install from git takes minutes on a busy machine.
const e2e = { globalSetup: 'e2e/rig/global-setup.ts', testTimeout: 600_000, hookTimeout: 600_000 }

const onRelease = (line: string, files: string[]): TestProjectConfiguration => ({
  resolve: { alias },
  test: {
    ...e2e,
    name: `e2e-${line}`,
    include: files.map(name => `e2e/tests/${name}.test.ts`),
    env: { E2E_DSH: line },
  },
})

export default defineConfig({
  test: {
    // Each e2e worker has a DSH and often a Chromium, which take about a gigabyte.
    maxWorkers: Math.min(availableParallelism(), 6),
    sequence: { sequencer: SlowFirst },
    projects: [
      {
        resolve: { alias },
        test: { name: 'unit', include: ['{packages/*,tools}/tests/**/*.test.{ts,tsx}'], testTimeout: 60_000 },
      },
      { resolve: { alias }, test: { ...e2e, name: 'e2e', include: ['e2e/tests/**/*.test.ts'] } },
      onRelease('0.1', ALSO_ON_OLD_DSH),
      onRelease('0.1.5', ALSO_ON_MIDDLE_DSH),
    ],
  },
})
