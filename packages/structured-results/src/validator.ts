// Compiles a JSON Schema as people and their generators write it.
import type { Json } from '@dsh-subagent-suite/templates-core'
import type { Options, ValidateFunction } from 'ajv'
import formats from 'ajv-formats'
import { Ajv2019 } from 'ajv/dist/2019.js'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { matcherOf } from './pattern.ts'
import { mapSubschemas, type Schema, schemasIn } from './subschemas.ts'

/** Keywords that Ajv does not list, and that constrain nothing. The `oneOf` beside a `discriminator` does the work. */
const ANNOTATION = /^(?:x-|(?:\$anchor|discriminator|example|externalDocs)$)/

/** pydantic writes a bound under its own name when the field also has a validator or a union. */
const STANDARD_NAMES = new Map([
  ['gt', 'exclusiveMinimum'],
  ['ge', 'minimum'],
  ['lt', 'exclusiveMaximum'],
  ['le', 'maximum'],
  ['multiple_of', 'multipleOf'],
])

/** Ajv's strict mode would refuse unknown formats with unknown keywords. With no loader, no `$ref` is fetched. */
const OPTIONS: Options = {
  allErrors: true,
  strict: false,
  // `validatorOf` does that itself, to learn where the mistake is.
  validateSchema: false,
  logger: false,
  code: { regExp: Object.assign((pattern: string) => matcherOf(pattern), { code: 'matcherOf' }) },
}

const EXCLUSIVE = new Map([
  ['minimum', 'exclusiveMinimum'],
  ['maximum', 'exclusiveMaximum'],
])

/** In OpenAPI 3.0 and draft 4, `exclusiveMinimum` is a flag on `minimum`. */
function asNumericBound(schema: Schema, [keyword, value]: [string, Json]): [string, Json][] {
  if (typeof value === 'boolean' && [...EXCLUSIVE.values()].includes(keyword)) return []
  const exclusive = EXCLUSIVE.get(keyword)
  return [[exclusive && schema[exclusive] === true ? exclusive : keyword, value]]
}

export function standardized(schema: Schema): Schema {
  const entries = Object.entries(mapSubschemas(schema, standardized)).flatMap(entry => asNumericBound(schema, entry))
  return Object.fromEntries(entries.map(([keyword, value]) => [STANDARD_NAMES.get(keyword) ?? keyword, value]))
}

/** Allows for the rounding of binary fractions, in which 0.07 / 0.01 is 7.000000000000001. */
function isMultiple(divisor: number, value: number): boolean {
  const quotient = value / divisor
  if (Number.isInteger(divisor)) return value % divisor === 0
  return Math.abs(quotient - Math.round(quotient)) <= 2 * Number.EPSILON * Math.abs(quotient)
}

/** Throws if the schema cannot be used. */
export function validatorOf({ $schema: _draft, ...schema }: Schema): ValidateFunction {
  const all = schemasIn(schema)
  // Before draft 2020-12 a tuple is a list under `items`. Some generators of those drafts write no `$schema`.
  const isOlder = all.some(each => Array.isArray(each.items) || 'additionalItems' in each)
  const ajv = formats(isOlder ? new Ajv2019(OPTIONS) : new Ajv2020(OPTIONS))
  ajv.removeKeyword('multipleOf').addKeyword({
    keyword: 'multipleOf',
    type: 'number',
    validate: isMultiple,
    errors: false,
    error: { message: ({ schema: divisor }) => `must be multiple of ${String(divisor)}` },
  })
  // zod writes the `id` of a schema's metadata, which Ajv would refuse as draft 4's `$id`.
  ajv.removeKeyword('id').addKeyword('id')

  // A misspelt `required` would check nothing.
  const unknown = all
    .flatMap(each => Object.keys(each))
    .find(keyword => !Object.hasOwn(ajv.RULES.keywords, keyword) && !ANNOTATION.test(keyword))
  if (unknown !== undefined) {
    const advice = 'Correct it, or start it with x- if it is only a note'
    throw Object.assign(new Error(`unknown keyword: ${JSON.stringify(unknown)}. ${advice}`), { keyword: unknown })
  }
  if (!ajv.validateSchema(schema))
    throw Object.assign(new Error(`schema is invalid: ${ajv.errorsText()}`), { path: ajv.errors?.[0]?.instancePath })
  const validate = ajv.compile(schema)
  if ('$async' in validate) throw new Error('$async is not supported')
  return validate
}
