import { expect, it } from 'vitest'
import { installablePackages } from '../../../tools/packages.ts'

const plugins = installablePackages()
  .map(({ folder }) => folder)
  .filter(folder => folder !== 'suite')
const entries = await Promise.all(plugins.map(async folder => [folder, await import(`../../${folder}/src/index.ts`)]))

// Cordis calls a plain function with `new` and drops its promise, so DSH would serve before the plugin is up.
it.each(entries)('lets Cordis wait for %s to start', (_, { apply }) => {
  expect(apply.prototype).toBeUndefined()
})
