import { readdirSync } from 'node:fs'
import { expect, it } from 'vitest'

const plugins = readdirSync(new URL('../..', import.meta.url), { withFileTypes: true })
  .filter(entry => entry.isDirectory() && !['host', 'suite', 'node_modules'].includes(entry.name))
  .map(({ name }) => name)
const entries = await Promise.all(plugins.map(async folder => [folder, await import(`../../${folder}/src/index.ts`)]))

// Cordis calls a plain function with `new` and drops its promise, so DSH would serve before the plugin is up.
it.each(entries)('lets Cordis wait for %s to start', (_, { apply }) => {
  expect(apply.prototype).toBeUndefined()
})
