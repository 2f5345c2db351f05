import { existsSync, globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { lacking, SERVICES } from '../../e2e/contract/calls.ts'
import { CHECKS } from '../../e2e/contract/checks.ts'
import { PATCHES } from '../../packages/host/src/patches/index.ts'

const HOST = join(import.meta.dirname, '../../packages/host/src')

const PAGE_PATCHES = Object.entries(PATCHES)
  .filter(([, { inPage }]) => inPage)
  .map(([name]) => `patches/${name.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`)}.ts`)

it("has a row in the contract for each of DSH's services that the host calls", () => {
  const files = globSync('**/*.ts', { cwd: HOST }).filter(
    file => !/client|page/.test(file) && !PAGE_PATCHES.includes(file),
  )
  const source = files.map(file => readFileSync(join(HOST, file), 'utf8')).join('\n')
  const used = new Set(source.match(/(?<=(\.get\(|newerService\([\w.]+, )')\w+/g))
  expect(used).toContain('agents')
  // A kind of lookup, and a storage domain.
  for (const other of ['agent', 'workspace']) used.delete(other)
  expect([...used.difference(new Set(Object.keys(SERVICES)))], 'Add these to e2e/contract/calls.ts').toEqual([])
})

it('names only files that exist as the ones to port', () => {
  const lists = [...Object.values(SERVICES).map(({ usedIn }) => usedIn), ...Object.keys(CHECKS)]
  const files = lists.flatMap(list => list.replace(/:.*/, '').split(', '))
  expect(files.filter(file => !existsSync(join(HOST, file)))).toEqual([])
})

it('finds a missing member, and takes either of two', () => {
  const members = ['gone', 'old|events.subscribe', 'events.gone']
  expect(lacking({ events: { subscribe() {} } }, { members })).toEqual(['gone', 'events.gone'])
})
