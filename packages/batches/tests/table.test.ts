import { expect, it } from 'vitest'
import { exportOf, select, tableOf } from '../src/table.ts'

const itemsOf = (...values) =>
  values.map((value, at) => ({
    number: at + 1,
    name: `audit#${at + 1}`,
    item: `file ${at + 1}`,
    ...(value === undefined
      ? { outcome: 'failed', text: 'No model' }
      : { outcome: 'answered', value, text: JSON.stringify(value) }),
  }))
const numbers = items => items.map(({ number }) => number)

it('sorts numbers as numbers, with empty cells last in both directions', () => {
  const items = itemsOf({ n: 10 }, undefined, { n: -2.5 }, { n: 9 }, { n: null })
  expect(numbers(select(items, { sort: { by: 'value.n' } }))).toEqual([3, 4, 1, 2, 5])
  expect(numbers(select(items, { sort: { by: 'value.n', descending: true } }))).toEqual([1, 4, 3, 2, 5])
})

it('searches all of an answer that the table cuts short, and takes a name for that one item', () => {
  const items = itemsOf(...Array.from({ length: 13 }, () => ({ note: 'short' })), {
    note: `${'x'.repeat(5000)} Needle`,
  })
  const { lines } = tableOf({ items }, { query: 'needle FILE' }, 100)
  expect(lines.map(({ number, cells }) => [number, cells[0].length])).toEqual([[14, 201]])
  expect(['audit#1', '#13'].map(query => numbers(select(items, { query })))).toEqual([[1], [13]])
})

it('has a column for each field of any answer, and none for a list or for a map of many keys', () => {
  const fieldsOf = (...values) => tableOf({ items: itemsOf(...values) }, {}, 0).fields
  expect(fieldsOf({ a: 1 }, undefined, { b: 2, a: 3 })).toEqual(['a', 'b'])
  expect(fieldsOf([1, 2])).toEqual([])
  expect(fieldsOf(...Array.from({ length: 50 }, (_, at) => ({ [at]: true })))).toEqual([])
  expect(tableOf({ items: itemsOf({ constructor: 'a' }, {}) }, {}, 2).lines.map(({ cells }) => cells)).toEqual([
    ['a'],
    [''],
  ])
})

it("has the schema's columns in its order, whichever fields the answers have", () => {
  const declared = ['a', 'unused', 'b']
  expect(tableOf({ items: itemsOf(undefined), declared }, {}, 0).fields).toEqual(declared)
  expect(tableOf({ items: itemsOf({ extra: 1, b: 2, a: 3 }), declared }, {}, 0).fields).toEqual([...declared, 'extra'])
})

it('exports text as text and numbers as numbers, also in the name of a field', () => {
  const items = itemsOf({ '=a,"b"': '=1+1', n: -3, list: ['x'], note: ' @SUM(A1)\n2' })
  const [header, row] = exportOf({ items }, {}, 'csv').split('\r\n')
  expect(header).toContain('text,"value.=a,""b""","value.n"')
  expect(row).toContain(`,"'=1+1",-3,"[""x""]","' @SUM(A1)\n2",`)
  expect(JSON.parse(exportOf({ items }, {}, 'json'))).toEqual(items)
})
