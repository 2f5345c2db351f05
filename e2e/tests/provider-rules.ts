// The reasons for which providers refuse a request over one of its tools. DSH does not use their strict modes.
// They are written apart from the product's code, so that a mistake there does not repeat here.

/** Google's list for JSON Schema in @google/genai, with the fields of its `Schema` type. */
const GEMINI_KEYWORDS = new Set(
  `type format title description enum items prefixItems minItems maxItems minimum maximum anyOf oneOf properties
   additionalProperties required default minLength maxLength minProperties maxProperties pattern`.split(/\s+/),
)
const TYPES = new Set(['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'])

function* nodesOf(node, path) {
  yield [node, path]
  const { properties = {}, items, additionalProperties, prefixItems = [], anyOf = [], oneOf = [], allOf = [] } = node
  for (const [name, inner] of Object.entries(properties)) yield* nodesOf(inner, `${path}.${name}`)
  for (const inner of [items, additionalProperties, ...prefixItems, ...anyOf, ...oneOf, ...allOf])
    if (typeof inner === 'object' && !Array.isArray(inner)) yield* nodesOf(inner, `${path}[]`)
}

const typesOf = node => [node.type ?? []].flat()
const namesOf = node => Object.keys(node.properties ?? {})

const OF_THE_TOOL = {
  'all: the name has up to 64 letters, digits, _ and -': ({ name }) => /^[A-Za-z_][\w-]{0,63}$/.test(name),
  'all: the top is an object': ({ parameters }) => parameters.type === 'object',
  'OpenAI: the top has properties': ({ parameters }) => 'properties' in parameters,
  'OpenAI, Anthropic: no union at the top': ({ parameters }) =>
    !['anyOf', 'oneOf', 'allOf', 'enum', 'not'].some(key => key in parameters),
}

const OF_EACH_NODE = {
  'OpenAI, Gemini: an array has items': node => !typesOf(node).includes('array') || 'items' in node,
  'Anthropic, Gemini: items is one schema': node =>
    !('items' in node) || (typeof node.items === 'object' && !Array.isArray(node.items)),
  'Anthropic: a property name has up to 64 letters, digits, _, . and -': node =>
    namesOf(node).every(name => /^[\w.-]{1,64}$/.test(name)),
  "Anthropic: no $ref, since DSH's adapter drops $defs": node => !('$ref' in node),
  'Gemini: only its keywords': node => Object.keys(node).every(key => GEMINI_KEYWORDS.has(key)),
  'Gemini: an enum has strings or numbers': node =>
    (node.enum ?? []).every(value => ['string', 'number'].includes(typeof value)),
  'Gemini: what is required is a property': node => (node.required ?? []).every(name => namesOf(node).includes(name)),
  'DeepSeek: no pattern, since it refuses some that JavaScript reads': node => !('pattern' in node),
  'DeepSeek, Anthropic: a type is one of JSON Schema': node => typesOf(node).every(type => TYPES.has(type)),
}

/** Each rule that the tool breaks, with the place. */
export function rulesBrokenBy(tool) {
  const broken = (rules, subject, path) =>
    Object.entries(rules).flatMap(([rule, holds]) => (holds(subject) ? [] : `${path}: ${rule}`))
  return [
    ...broken(OF_THE_TOOL, tool, tool.name),
    ...[...nodesOf(tool.parameters, tool.name)].flatMap(([node, path]) => broken(OF_EACH_NODE, node, path)),
  ]
}
