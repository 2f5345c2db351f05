import { expect, it } from 'vitest'
import { isAllowed, modelNames, resolveModel } from '../src/models.ts'

const route = (provider, model) => ({ provider, model })
const known = {
  aliases: { Sonnet: route('a', 'big'), cheap: { pool: 'spare' } },
  pools: ['spare'],
  routes: [route('a', 'big'), route('a', 'small'), route('b', 'small'), route('b', 'org/tiny')],
}

it.each([
  ['sonnet', route('a', 'big')],
  ['SPARE', { pool: 'spare' }],
  ['big', route('a', 'big')],
  ['b/small', route('b', 'small')],
  ['org/tiny', route('b', 'org/tiny')],
  ['b/org/tiny', route('b', 'org/tiny')],
  ['small', undefined],
  ['constructor', undefined],
])('reads %s', (name, choice) => {
  expect(resolveModel(name, known)).toEqual(choice)
})

it("prefers the parent's provider for an id that several have", () => {
  expect(resolveModel('small', { ...known, preferredProvider: 'b' })).toEqual(route('b', 'small'))
})

it('allows what every list names, in any spelling, and nothing for an empty list', () => {
  const lists = [['sonnet', 'spare', 'b/small'], undefined, ['a/big', 'b/small', 'gone']]
  expect(modelNames(lists, known)).toEqual(['Sonnet', 'big', 'b/small'])
  expect(isAllowed(route('a', 'big'), [[]], known)).toBe(false)
})
