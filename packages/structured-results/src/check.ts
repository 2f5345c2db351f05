// Checks an answer against its schema.
import type { Json } from '@dsh-subagent-suite/templates-core'
import type { ErrorObject, ValidateFunction } from 'ajv'
import { isObject, mapValues } from './subschemas.ts'

const MAX_REASONS = 10

export interface Checked {
  /** The answer as it was meant. */
  value: Json
  /** Why it does not fit. Empty if it does. */
  reasons: string[]
}

export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json
  } catch {
    return undefined
  }
}

function reasonOf({ instancePath, message = 'is wrong', params }: ErrorObject): string {
  const detail: unknown = params.allowedValues ?? params.additionalProperty
  return `${instancePath || 'the answer'} ${message}${detail === undefined ? '' : `: ${JSON.stringify(detail)}`}`
}

function hasType(value: Json, type: string): boolean {
  if (value === null) return type === 'null'
  return (Array.isArray(value) ? 'array' : typeof value) === (type === 'integer' ? 'number' : type)
}

/** Some models send a list, an object or a number as JSON text. This reads each text that was refused for its type. */
function withTextsRead(answer: Json, errors: readonly ErrorObject[]): Json | undefined {
  const refusals = Map.groupBy(errors, ({ keyword, instancePath }) => keyword === 'type' && instancePath)
  let hasRead = false
  function read(value: Json, path: string): Json {
    if (Array.isArray(value)) return value.map((item, index) => read(item, `${path}/${index}`))
    if (isObject(value))
      return mapValues(value, (item, key) => read(item, `${path}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`))
    const wanted = refusals.get(path)?.flatMap(({ params }) => params.type as string | string[])
    const meant = wanted && typeof value === 'string' ? parseJson(value) : undefined
    if (meant === undefined || !wanted?.some(type => hasType(meant, type))) return value
    hasRead = true
    return meant
  }
  const result = read(answer, '')
  return hasRead ? result : undefined
}

export function check(validate: ValidateFunction, value: Json): Checked {
  if (validate(value)) return { value, reasons: [] }
  const errors = validate.errors ?? []
  const meant = withTextsRead(value, errors)
  return meant === undefined ? { value, reasons: errors.slice(0, MAX_REASONS).map(reasonOf) } : check(validate, meant)
}

export const unchecked = (value: Json, { message }: Error): Checked => ({
  value,
  reasons: [`it could not be checked against the schema (${message})`],
})
