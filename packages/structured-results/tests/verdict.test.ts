import { expect, it } from 'vitest'
import { contractOf } from '../src/schema.ts'
import { verdictOn } from '../src/verdict.ts'

const score = { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'], additionalProperties: false }
const submit = (...values) => ({
  answers: [],
  calls: values.map(value => ({ tool: 'submit_result', args: JSON.stringify(value) })),
})

it('accepts the answer that fits, after wrong ones too', () => {
  expect(verdictOn(contractOf(score), submit({}, { n: 1.5 }, { n: 2 }))).toEqual({ kind: 'accepted', value: { n: 2 } })
})

it('gives a wrong answer back three times, with its reasons', () => {
  const wrong = { n: 'x', extra: 1 }
  expect(verdictOn(contractOf(score), submit(wrong, wrong, wrong)).kind).toBe('open')
  expect(verdictOn(contractOf(score), submit({}, {}, {}, wrong))).toMatchObject({
    kind: 'failed',
    last: { reasons: ['the answer must NOT have additional properties: "extra"', '/n must be integer'] },
  })
})

it.each([null, false, 0, ''])('takes %j for an answer', value => {
  const contract = contractOf({ type: ['null', 'boolean', 'number', 'string'] })
  expect(verdictOn(contract, submit({ value }))).toEqual({ kind: 'accepted', value })
})

it('wraps a schema that is not an object, and keeps its references working', () => {
  const $defs = { day: { type: 'string', format: 'date' } }
  const contract = contractOf({ type: 'array', items: { $ref: '#/$defs/day' }, $defs })
  expect(contract.parameters).toMatchObject({
    properties: { value: { items: { type: 'string' } } },
    required: ['value'],
  })
  expect([['2026-01-31'], ['soon']].map(value => verdictOn(contract, submit({ value })).kind)).toEqual([
    'accepted',
    'open',
  ])
})

it('takes a reply that is only the right JSON', () => {
  expect(verdictOn(contractOf(score), { calls: [], answers: ['```json\n{"n": 3}\n```'] })).toEqual({
    kind: 'accepted',
    value: { n: 3 },
  })
})

it('reads draft 7', () => {
  const pair = { $schema: 'http://json-schema.org/draft-07/schema#', type: 'array', items: [{ type: 'string' }] }
  expect(contractOf(pair).check([1]).reasons).toEqual(['/0 must be string'])
})

it.each([
  [{ type: 'objekt' }, 'type must be'],
  [{ type: 'object', requird: ['a'] }, 'unknown keyword: "requird"'],
  [{ $ref: 'http://127.0.0.1:9/schema.json' }, 'Nothing is fetched'],
  [{ type: 'string', pattern: '(' }, 'Invalid regular expression'],
  [{ $async: true, type: 'string' }, '$async'],
  [{ description: 'x'.repeat(20_000) }, 'over the limit'],
])('refuses a schema that cannot be used: %#', (schema, cause) => {
  expect(() => contractOf(schema)).toThrow(cause)
})

it('does not take an earlier answer for the answer to a follow-up in the same turn', () => {
  const after = (...values) => ({ ...submit(...values), earlierCalls: 1, answers: ['Then it is two.'] })
  expect(verdictOn(contractOf(score), after({ n: 1 })).kind).toBe('open')
  expect(verdictOn(contractOf(score), after({ n: 1 }, { n: 2 }))).toEqual({ kind: 'accepted', value: { n: 2 } })
})
