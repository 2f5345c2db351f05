import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { ON_OLDER_DSH } from '../../e2e/rig/older-dsh.ts'

// A test that is renamed would otherwise stop running on the older release, and nobody would see it.
it.each(Object.entries(ON_OLDER_DSH))('names only tests that exist for DSH %s', (_, selection) => {
  const missing = Object.entries(selection).flatMap(([file, names]) => {
    const source = readFileSync(new URL(`../../e2e/tests/${file}.test.ts`, import.meta.url), 'utf8')
    return names === 'all' ? [] : names.filter(name => !source.includes(name)).map(name => `${file}: ${name}`)
  })
  expect(missing).toEqual([])
})
