// An agent's definition as keys and a body, whichever format it came in.
import type { Field } from './keys.ts'

/** Every scalar stays text, so that `name: 1.10` is kept as written. */
export type Value = string | null | Value[] | Map<Value, Value>

export interface Document {
  fields: Map<Field, Value>
  /** The keys that we do not act on, as written. */
  ignored: string[]
  body: string
}

/** Throws on a value that is neither true nor false. */
export function flagOf(fields: Document['fields'], field: Field): boolean | undefined {
  const value = fields.get(field)
  if (value === undefined) return undefined
  const [, yes, no] = (typeof value === 'string' && /^(?:(true|yes|on)|(false|no|off))$/i.exec(value.trim())) || []
  if (!yes && !no) throw new Error(`"${field}" must be true or false.`)
  return Boolean(yes)
}

export const without = (document: Document, ...unwanted: Field[]): Document => ({
  ...document,
  fields: new Map([...document.fields].filter(([field]) => !unwanted.includes(field))),
})
