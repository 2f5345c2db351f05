// Where a JSON Schema holds other schemas. The same words elsewhere, as in a `default` or a property's name, are data.
import type { Json } from '@dsh-subagent-suite/templates-core'

export type Schema = Record<string, Json>

/** Their value is a schema, or a list of schemas. */
const DIRECT = new Set([
  'additionalItems',
  'additionalProperties',
  'allOf',
  'anyOf',
  'contains',
  'else',
  'if',
  'items',
  'not',
  'oneOf',
  'prefixItems',
  'propertyNames',
  'then',
  'unevaluatedItems',
  'unevaluatedProperties',
])
const BY_NAME = new Set(['$defs', 'definitions', 'dependencies', 'dependentSchemas', 'patternProperties', 'properties'])

export const isObject = (value: unknown): value is Schema =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const mapValues = (object: Schema, change: (value: Json, key: string) => Json): Schema =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]))

/** Changes the schemas one level down. The boolean schemas stay as they are. */
export function mapSubschemas(schema: Schema, change: (subschema: Schema) => Schema): Schema {
  const visit = (value: Json): Json =>
    Array.isArray(value) ? value.map(visit) : isObject(value) ? change(value) : value
  return mapValues(schema, (value, keyword) => {
    if (DIRECT.has(keyword)) return visit(value)
    return BY_NAME.has(keyword) && isObject(value) ? mapValues(value, visit) : value
  })
}

/** The schema, and all those within it. */
export function schemasIn(schema: Schema, found: Schema[] = []): Schema[] {
  found.push(schema)
  mapSubschemas(schema, subschema => (schemasIn(subschema, found), subschema))
  return found
}
