import { expect, it } from 'vitest'
import { findByName, normalize, refuseUnknown } from '../src/tools/arguments.ts'

const schema = {
  properties: {
    name: { type: 'string' },
    names: { type: 'array' },
    flag: { type: 'boolean' },
    count: { type: 'integer' },
    until: { type: 'string', enum: ['all', 'any'] },
  },
  required: ['name'],
}

it.each([
  [{ names: '["a","b"]' }, { names: ['a', 'b'] }],
  [{ names: 'a' }, { names: ['a'] }],
  [{ names: '[draft] a' }, { names: ['[draft] a'] }],
  [{ names: '42' }, { names: ['42'] }],
  [
    { flag: 'True', count: '3', until: 'ANY' },
    { flag: true, count: 3, until: 'any' },
  ],
  [
    { flag: 'yes', count: 'null' },
    { flag: 'yes', count: 'null' },
  ],
  [
    { name: 'true', flag: false, count: 0 },
    { name: 'true', flag: false, count: 0 },
  ],
  [{ name: '', names: [], flag: null, until: '', cwd: '' }, { name: '' }],
])('reads %j as %j', (sent, meant) => {
  expect(normalize(schema, sent)).toEqual(meant)
})

it('names an unknown argument, also one that every object inherits', () => {
  expect(() => refuseUnknown(schema, { name: 'a', constructor: 1 })).toThrow('no argument "constructor"')
})

it('ignores letter case only when one name matches', () => {
  expect(['Ab', 'AB', 'c'].map(name => findByName(['Ab', 'ab', 'C'], name, String))).toEqual(['Ab', undefined, 'C'])
})
