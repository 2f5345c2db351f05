import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { ON_OLDER_DSH, pathOf, TESTS } from '../../e2e/rig/older-dsh.ts'

// A test that is renamed would otherwise stop running on the older release, and nobody would see it.
it.each(Object.entries(ON_OLDER_DSH))('names only tests that exist for DSH %s', (_, selection) => {
  const missing = Object.entries(selection).flatMap(([file, names]) => {
    const source = readFileSync(join(TESTS, pathOf(file)), 'utf8')
    return names === 'all' ? [] : names.filter(name => !source.includes(name)).map(name => `${file}: ${name}`)
  })
  expect(missing).toEqual([])
})
