import { expect, it } from 'vitest'
import { contractOf } from '../src/schema.ts'
import { verdictOn } from '../src/verdict.ts'

const score = { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'], additionalProperties: false }
const submit = (...values) => ({
  answers: [],
  calls: values.map(value => ({ tool: 'submit_result', args: JSON.stringify(value) })),
})

it('accepts the answer that fits, after wrong ones too', async () => {
  expect(await verdictOn(contractOf(score), submit({}, { n: 1.5 }, { n: 2 }))).toEqual({
    kind: 'accepted',
    value: { n: 2 },
  })
})

it('gives a wrong answer back three times, with its reasons', async () => {
  const wrong = { n: 'x', extra: 1 }
  expect((await verdictOn(contractOf(score), submit(wrong, wrong, wrong))).kind).toBe('open')
  expect(await verdictOn(contractOf(score), submit({}, {}, {}, wrong))).toMatchObject({
    kind: 'failed',
    last: { reasons: ['the answer must NOT have additional properties: "extra"', '/n must be integer'] },
  })
})

it.each([null, false, 0, ''])('takes %j for an answer', async value => {
  const contract = contractOf({ type: ['null', 'boolean', 'number', 'string'] })
  expect(await verdictOn(contract, submit({ value }))).toEqual({ kind: 'accepted', value })
})

it('wraps a schema that is not an object, and keeps its references working', async () => {
  const $defs = { day: { type: 'string', format: 'date' } }
  const contract = contractOf({ type: 'array', items: { $ref: '#/$defs/day' }, $defs })
  expect(contract.parameters).toMatchObject({
    properties: { value: { items: { type: 'string' } } },
    required: ['value'],
  })
  expect((await verdictOn(contract, submit({ value: ['2026-01-31'] }))).kind).toBe('accepted')
  expect((await verdictOn(contract, submit({ value: ['soon'] }))).kind).toBe('open')
})

it('takes a reply that is only the right JSON', async () => {
  expect(await verdictOn(contractOf(score), { calls: [], answers: ['```json\n{"n": 3}\n```'] })).toEqual({
    kind: 'accepted',
    value: { n: 3 },
  })
})

it('reads draft 7', async () => {
  const pair = { $schema: 'http://json-schema.org/draft-07/schema#', type: 'array', items: [{ type: 'string' }] }
  expect((await contractOf(pair).check([1])).reasons).toEqual(['/0 must be string'])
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

it.each([
  [{ properties: { a: { type: 'objekt' } } }, '/properties/a/type 处的值'],
  [{ requird: ['a'] }, '“requird”不是'],
  [{ $ref: '#/$defs/a' }, '引用的 #/$defs/a 不在其中'],
  [{ description: 'x'.repeat(20_000) }, '上限为 16000'],
])('tells the user what is wrong with a schema: %#', (schema, reason) => {
  const userReason = expect.objectContaining({ zh: expect.stringContaining(reason) })
  expect(() => contractOf(schema)).toThrow(expect.objectContaining({ userReason }))
})

it('does not take an earlier answer for the answer to a follow-up in the same turn', async () => {
  const after = (...values) => ({ ...submit(...values), earlierCalls: 1, answers: ['Then it is two.'] })
  expect((await verdictOn(contractOf(score), after({ n: 1 }))).kind).toBe('open')
  expect(await verdictOn(contractOf(score), after({ n: 1 }, { n: 2 }))).toEqual({ kind: 'accepted', value: { n: 2 } })
})
