import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const packages = fileURLToPath(new URL('packages', import.meta.url))
const alias = [
  { find: '@dsh-subagent-suite/host/client', replacement: `${packages}/host/src/client/index.ts` },
  { find: /^@dsh-subagent-suite\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` },
]

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { resolve: { alias }, test: { name: 'unit', include: ['{packages/*,tools}/tests/**/*.test.{ts,tsx}'] } },
      {
        test: {
          name: 'e2e',
          include: ['e2e/tests/**/*.test.ts'],
          globalSetup: 'e2e/rig/global-setup.ts',
          testTimeout: 240_000,
          hookTimeout: 240_000,
        },
      },
    ],
  },
})
