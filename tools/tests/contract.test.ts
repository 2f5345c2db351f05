import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { lacking, SERVICES } from '../../e2e/contract/calls.ts'

const HOST = join(import.meta.dirname, '../../packages/host/src')

it("has a row in the contract for each of DSH's services that the host calls", () => {
  const files = globSync('**/*.ts', { cwd: HOST }).filter(file => !/client|page/.test(file))
  const source = files.map(file => readFileSync(join(HOST, file), 'utf8')).join('\n')
  const used = new Set(source.match(/(?<=(\.get\(|newerService\([\w.]+, )')\w+/g))
  expect(used).toContain('agents')
  used.delete('agent')
  expect([...used.difference(new Set(Object.keys(SERVICES)))], 'Add these to e2e/contract/calls.ts').toEqual([])
})

it('finds a missing member, and takes either of two', () => {
  const members = ['gone', 'old|events.subscribe', 'events.gone']
  expect(lacking({ events: { subscribe() {} } }, { members })).toEqual(['gone', 'events.gone'])
})
