import { describe, expect, it } from 'vitest'
import { wholeRowsIn } from '../src/storage/domains.ts'

describe('a damaged table', () => {
  const rows = { a: { list: [{ text: '},\n      "b": 1,' }] }, b: 12345, c: { deep: { allow: ['read'] } } }
  const file = JSON.stringify({ unit: { name: 'n', version: 1 }, global: null, tables: { rows } }, null, 2)

  it('gives only whole rows, wherever it was cut', () => {
    const counts = new Set()
    for (let length = 0; length <= file.length; length++) {
      const kept = wholeRowsIn(file.slice(0, length))
      expect(kept).toEqual(Object.entries(rows).slice(0, kept.length))
      counts.add(kept.length)
    }
    expect([...counts]).toEqual([0, 1, 2, 3])
  })

  it('gives every row after an editor added a BOM and CRLF, and the rows around a garbled one', () => {
    expect(wholeRowsIn(`\uFEFF${file.replaceAll('\n', '\r\n')}`)).toEqual(Object.entries(rows))
    expect(wholeRowsIn(file.replace('12345', '\0\0')).map(([key]) => key)).toEqual(['a', 'c'])
  })
})
