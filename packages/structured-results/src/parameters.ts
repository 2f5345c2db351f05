// The parameters of `submit_result`. A provider refuses a whole request over a keyword that it dislikes, so they use
// only those that OpenAI, Anthropic, Gemini and DeepSeek all take. The model reads the rest in descriptions.
import { isPropertyName } from '@dsh-subagent-suite/kit/unstable'
import type { Json } from '@dsh-subagent-suite/templates-core'
import { inlined } from './inline.ts'
import { isObject, mapValues, type Schema } from './subschemas.ts'

const AS_WRITTEN = /^(?:type|title|description|default|(?:min|max)(?:imum|Items|Length))$/

/** These say nothing about the answer. */
const UNSAID = /^(?:x-|\$|discriminator$|id$)/

const pick = (schema: Schema, isWanted: (keyword: string) => boolean): Schema =>
  Object.fromEntries(Object.entries(schema).filter(([keyword]) => isWanted(keyword)))

/** Of two ways to write the same, takes the one that more providers read. */
function respelt(written: Schema): Schema {
  const { const: only, oneOf, ...schema } = written
  if (only !== undefined) schema.enum = [only]
  if (oneOf) schema[schema.anyOf ? 'oneOf' : 'anyOf'] = oneOf
  if (!Array.isArray(schema.items)) return schema
  const { items: prefixItems, additionalItems: items = true, ...rest } = schema
  return { ...rest, prefixItems, items }
}

function choicesOf({ enum: values, anyOf }: Schema): Schema {
  const isPlain = Array.isArray(values) && values.every(value => typeof value === 'string' || typeof value === 'number')
  return { ...(isPlain && { enum: values }), ...(Array.isArray(anyOf) && { anyOf: anyOf.map(portable) }) }
}

/** A tuple is sent as a list of any of its members, and its description gives their order. */
function itemsOf({ type, items, prefixItems }: Schema): Schema {
  if (![type].flat().includes('array') && items === undefined && !prefixItems) return {}
  const members = [prefixItems ?? [], isObject(items) ? items : []].flat().map(portable)
  const anyOf = [...new Map(members.map(member => [JSON.stringify(member), member])).values()]
  return { type: type ?? 'array', items: anyOf.length > 1 ? { anyOf } : (anyOf[0] ?? {}) }
}

function propertiesOf({ type, properties, required, additionalProperties: others, patternProperties }: Schema): Schema {
  // Gemini wants each required name among the properties.
  const bare = Object.fromEntries(((required ?? []) as string[]).map(name => [name, true]))
  const all = { ...(properties as Schema), ...bare, ...(properties as Schema) }
  if (!Object.keys(all).every(isPropertyName)) return {}
  return {
    ...((properties || required) && { type: type ?? 'object', properties: mapValues(all, portable) }),
    ...(required && { required }),
    // Without `patternProperties` beside it, it would forbid what those allow.
    ...(others !== undefined &&
      !patternProperties && { additionalProperties: isObject(others) ? portable(others) : others }),
  }
}

function portable(written: Json): Schema {
  if (!isObject(written)) return written ? {} : { description: 'Not allowed.' }
  const schema = respelt(written)
  const sent = {
    ...pick(schema, keyword => AS_WRITTEN.test(keyword)),
    ...choicesOf(schema),
    ...itemsOf(schema),
    ...propertiesOf(schema),
  }
  const rest = pick(schema, keyword => !(keyword in sent) && !UNSAID.test(keyword))
  if (Object.keys(rest).length === 0) return sent
  return { ...sent, description: [sent.description as string, `Also: ${JSON.stringify(rest)}`].join(' ').trim() }
}

export interface Parameters {
  parameters: object
  /** Whether the answer is the `value` of the arguments, and not the arguments themselves. */
  wrapped: boolean
  /** What the schema says of an answer that is not wrapped. DSH's adapter for Anthropic drops it from the parameters. */
  description?: string
}

/** At the top, providers take only an object with named properties. */
export function parametersOf(schema: Schema): Parameters {
  const value = portable(inlined(schema))
  const { description, ...parameters } = value
  if (schema.type === 'object' && value.properties && !value.anyOf && !isObject(value.additionalProperties))
    return { parameters, wrapped: false, description: description as string | undefined }
  return { parameters: { type: 'object', properties: { value }, required: ['value'] }, wrapped: true }
}
