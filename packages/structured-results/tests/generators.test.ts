// generated/ holds what pydantic 2.14 and zod 4.6 wrote for a few models, unedited.
import { describe, expect, it } from 'vitest'
import { rulesBrokenBy } from '../../../e2e/tests/provider-rules.ts'
import { contractOf } from '../src/schema.ts'
import { verdictOn } from '../src/verdict.ts'
import pydantic from './generated/pydantic.json' with { type: 'json' }
import zod from './generated/zod.json' with { type: 'json' }

const verdictOf = (schema, args) =>
  verdictOn(contractOf(schema), { answers: [], calls: [{ tool: 'submit_result', args: JSON.stringify(args) }] })
const submit = (schema, value) => verdictOf(schema, contractOf(schema).wrapped ? { value } : value)
const sentFor = schema => contractOf(schema).parameters
const objectOf = (properties, more) => ({ type: 'object', properties, ...more })

const review = { findings: [{ kind: 'bug', severity: 'low', span: [1, 2] }], file: 'a', slug: 'a_b', confidence: 0.07 }
const tree = { name: 'a', children: [{ name: 'b', children: [] }] }
const rare = {
  id: '6f1c2f9e-4b7a-4c1d-9a3e-2b5d8c7e1f00',
  price: 1,
  day: '2026-01-31',
  took: 'PT1S',
  tags: [],
  counts: { low: 1 },
  secret: 's',
  net: '::1',
  raw: '[1]',
  version: 'V2',
  size: 1,
  n: 1,
  m: 5,
}
const formats = {
  id: 'c1234567',
  mail: 'a@example.com',
  took: 'P1D',
  name: 'a_b.ts',
  face: '🙂',
  price: 1234567.89,
  at: { x: 1 },
  pair: ['a', 1],
  any: [null],
}

describe.each([
  ['pydantic Review', pydantic.Review, review, [{ slug: 'A' }, { confidence: 0.075 }, { findings: [{ kind: 'bug' }] }]],
  ['pydantic Tree', pydantic.Tree, tree, [{ children: [{ name: 'b', children: [{}] }] }]],
  ['pydantic Rare', pydantic.Rare, rare, [{ size: 0 }, { n: 0 }, { m: 6 }, { version: 'Av2z' }, { counts: { x: 1 } }]],
  ['zod Formats', zod.Formats, formats, [{ id: 'x' }, { took: 'P' }, { name: 'a_b' }, { face: 'a' }, { pair: [1, 1] }]],
  ['zod Union', zod.Union, { ok: false, why: null }, [{ ok: true }]],
  ['zod Tree', zod.Tree, tree, [{ children: [{}] }]],
  ['zod Record', zod.Record, { a: 1 }, [{ b: 'x' }]],
  ['zod Draft7', zod.Draft7, { pair: [{ x: 1 }, { x: 2 }] }, [{ pair: [{ x: 1 }, {}] }]],
])('%s', (_, schema, right, mistakes) => {
  it('takes the right answer, and no wrong one', async () => {
    expect(await submit(schema, right)).toEqual({ kind: 'accepted', value: right })
    for (const mistake of mistakes) expect((await submit(schema, { ...right, ...mistake })).kind).toBe('open')
  })

  it('is sent in a form that every provider takes', () => {
    expect(rulesBrokenBy({ name: 'submit_result', parameters: sentFor(schema) })).toEqual([])
  })
})

describe('what is sent', () => {
  it.each([
    {},
    { type: 'object' },
    { type: ['array', 'null'] },
    objectOf({ a: { type: 'string' } }, { anyOf: [{ required: ['a'] }, { required: ['b'] }] }),
    objectOf({ a: { type: 'string' } }, { allOf: [objectOf({ b: { type: 'array' } })], not: { required: ['c'] } }),
    objectOf({ a: true, b: false, c: { enum: [null, true, {}] } }, { required: ['d'] }),
    objectOf({ 摘要: { type: 'string' }, 'two words': objectOf({ 'a/b': {} }) }),
    objectOf({ a: { $ref: '#point' } }, { $defs: { p: { $anchor: 'point', type: 'array' } } }),
    objectOf({ a: { type: 'array', items: [{ type: 'string' }] } }),
    objectOf({ a: {} }, { enum: [{ a: 1 }] }),
  ])('breaks no rule of a provider: %j', schema => {
    expect(rulesBrokenBy({ name: 'submit_result', parameters: sentFor(schema) })).toEqual([])
  })

  it('has each definition in its place, and the other keywords in words', () => {
    const { findings, slug } = sentFor(pydantic.Review).properties
    expect(findings.items.anyOf[0].properties).toMatchObject({
      severity: { enum: ['low', 'high'], description: 'How bad' },
      span: { items: { type: 'integer' }, minItems: 2, description: expect.stringContaining('prefixItems') },
    })
    expect(slug.description).toContain(JSON.stringify('^[a-z\\_\\-]+$'))
    expect(sentFor(objectOf({ 摘要: { type: 'string' } })).properties.value.description).toContain('摘要')
  })

  it('names a definition that holds itself', () => {
    expect(sentFor(pydantic.Tree).properties.value).toMatchObject({
      title: 'Tree',
      properties: { children: { items: { type: 'object', description: 'Shaped like Tree.' } } },
    })
  })

  it('stays small when each definition uses the next one twice', () => {
    const next = level => (level < 40 ? { $ref: `#/$defs/d${level + 1}` } : { type: 'string' })
    const levels = Array.from({ length: 41 }, (_, level) => [`d${level}`, objectOf({ a: next(level), b: next(level) })])
    expect(JSON.stringify(sentFor({ $ref: '#/$defs/d0', $defs: Object.fromEntries(levels) })).length).toBeLessThan(
      64_000,
    )
  })

  it('takes properties and defaults that are named like keywords for data', async () => {
    const schema = objectOf({ le: { type: 'string' }, $ref: true, id: { default: { requird: 1, $ref: '#' } } })
    expect((await submit(schema, { le: 1 })).last.reasons).toEqual(['/le must be string'])
  })
})

describe('JSON that was sent as text', () => {
  const files = { type: 'array', items: { type: 'string' } }

  it.each([
    [objectOf({ files }), { files: '["a.ts"]' }, { files: ['a.ts'] }],
    [files, { value: '["a.ts"]' }, ['a.ts']],
    [
      objectOf({ 'a.b': objectOf({ files }) }),
      { 'a.b': JSON.stringify({ files: '["1"]' }) },
      { 'a.b': { files: ['1'] } },
    ],
    [objectOf({ files: { anyOf: [files, { type: 'null' }] } }), { files: '[]' }, { files: [] }],
    [objectOf({ n: { type: 'integer' }, text: { type: 'string' } }), { n: '3', text: '[1]' }, { n: 3, text: '[1]' }],
    [objectOf({ either: { type: ['string', 'array'] } }), { either: '[1]' }, { either: '[1]' }],
  ])('is read where the schema wants no text: %#', async (schema, args, value) => {
    expect(await verdictOf(schema, args)).toEqual({ kind: 'accepted', value })
  })

  it('is still checked', async () => {
    expect((await verdictOf(objectOf({ files }), { files: '[1]' })).last.reasons).toEqual(['/files/0 must be string'])
    expect((await verdictOf(objectOf({ files }), { files: '["a' })).last.reasons).toEqual(['/files must be array'])
  })
})

it('takes an object that was not put under `value`, as stored logs have it', async () => {
  expect(await verdictOf(zod.Record, { a: 1 })).toEqual({ kind: 'accepted', value: { a: 1 } })
})

it('refuses a misspelt keyword at any depth', () => {
  expect(() => contractOf(objectOf({ a: { items: { requird: ['a'] } } }))).toThrow('unknown keyword: "requird"')
})

it.each([
  ['pydantic, beside a validator', { type: 'integer', gt: 0, multiple_of: 2 }, 2, [0, 3]],
  ['zod, for OpenAPI 3.0', { type: 'number', minimum: 0, exclusiveMinimum: true }, 0.1, [0]],
  ['draft 4', { type: 'number', maximum: 1, exclusiveMaximum: false }, 1, [1.1]],
])('reads the bounds of %s', async (_, n, right, wrong) => {
  expect((await submit(objectOf({ n }), { n: right })).kind).toBe('accepted')
  for (const value of wrong) expect((await submit(objectOf({ n }), { n: value })).kind).toBe('open')
})
