import { expect, it } from 'vitest'
import { Options } from '../src/options.ts'

const add = (schema, more) => () => new Options().add({ name: 'tags', schema, help: '', ...more })

it.each([
  [{ type: 'array' }, 'tags is an array without `items`'],
  [{ type: 'array', items: { type: 'array' } }, 'tags[] is an array without `items`'],
  [{ oneOf: [{ type: 'string' }, { type: 'object', properties: { a: { type: 'array' } } }] }, 'tags.a is an array'],
  [{ type: 'object', properties: { 'two words': {} } }, 'has the property "two words"'],
  [{ type: 'boolean', enum: [true] }, 'Gemini'],
])('refuses an option over which a provider would refuse every request: %j', (schema, cause) => {
  expect(add(schema)).toThrow(cause)
  expect(add(schema, { only: 'template' })).not.toThrow()
})

it('takes a list of anything', () => {
  expect(add({ type: 'array', items: {} })).not.toThrow()
})
