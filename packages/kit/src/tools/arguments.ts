// Reads a tool's arguments as models really send them.
import { HarnessError } from '@dsh-subagent-suite/host/plugin'
import { isEmpty } from '../common/spellings.ts'

export interface Schema {
  type?: string
  enum?: readonly unknown[]
  properties?: Record<string, Schema>
  required?: readonly string[]
}

/** The one with this name, or else the only one whose name differs from it in letter case alone. */
export function findByName<T>(items: readonly T[], name: string, nameOf: (item: T) => string): T | undefined {
  const exact = items.find(item => nameOf(item) === name)
  if (exact !== undefined) return exact
  const alike = items.filter(item => nameOf(item).toLowerCase() === name.toLowerCase())
  return alike.length === 1 ? alike[0] : undefined
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

const typeOf = (value: unknown): string => (Array.isArray(value) ? 'array' : typeof value)

/** Converts a string to the schema's type, such as `"5"` to 5. Any other value is left for the tool's own check. */
function convert(value: unknown, { type, enum: choices }: Schema): unknown {
  if (typeof value !== 'string' || value === '') return value
  if (choices) return findByName(choices, value, String) ?? value
  if (type === undefined || type === 'string') return value
  const meant = parsed(type === 'boolean' ? value.toLowerCase() : value)
  if (meant !== null && typeOf(meant) === (type === 'integer' ? 'number' : type)) return meant
  return type === 'array' ? [value] : value
}

/** Drops empty optional arguments, and converts the rest to the types of the schema. Unknown ones stay. */
export function normalize({ properties = {}, required = [] }: Schema, args: unknown): unknown {
  if (typeOf(args) !== 'object' || args === null) return args
  const entries = Object.entries(args as object)
    .map(([name, value]) => [name, convert(value, properties[name] ?? {})] as const)
    .filter(([name, value]) => required.includes(name) || !isEmpty(value))
  return Object.fromEntries(entries)
}

/** The schema as the model is sent it. */
export const withoutUnlisted = (schema: Schema, unlisted: readonly string[] = []): Schema => ({
  ...schema,
  properties: Object.fromEntries(Object.entries(schema.properties ?? {}).filter(([name]) => !unlisted.includes(name))),
})

/** Throws if there is an argument that the schema does not have. `explainUnknown` may know why one is missing. */
export function refuseUnknown(
  { properties = {} }: Schema,
  args: unknown,
  {
    explainUnknown,
    unlisted,
  }: { explainUnknown?: (name: string) => string | undefined; unlisted?: readonly string[] } = {},
): void {
  const unknown = Object.keys(typeOf(args) === 'object' ? (args ?? {}) : {}).filter(
    name => !Object.hasOwn(properties, name),
  )
  if (unknown.length === 0) return
  const shown = unknown.slice(0, 10).map(name => JSON.stringify(name.slice(0, 80)))
  const known = Object.keys(properties)
    .filter(name => !unlisted?.includes(name))
    .join(', ')
  const sentences = [
    `This tool has no argument ${shown.join(', ')}; nothing was done.`,
    ...unknown.flatMap(name => explainUnknown?.(name) ?? []),
    known ? `Its arguments are: ${known}.` : 'It takes none.',
  ]
  throw new HarnessError(sentences.join(' '), 'UNKNOWN_ARGUMENT')
}
