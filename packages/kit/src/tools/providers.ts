// What model providers accept in a tool's schema.

interface Schema {
  type?: string
  items?: Schema
  properties?: Record<string, Schema>
  oneOf?: Schema[]
  enum?: unknown[]
}

/** Whether Anthropic takes it as the name of a property in a tool's schema. */
export const isPropertyName = (name: string): boolean => /^[\w.-]{1,64}$/.test(name)

/**
 * Each reason for which a provider would refuse every request that has this schema among a tool's properties, as a
 * sentence without its full stop. The schema has passed `checkSchema`, which leaves only a few keywords.
 */
export function providerFaultsOf(schema: object, path: string): string[] {
  const { type, items, properties = {}, oneOf = [], enum: choices = [] } = schema as Schema
  const faults = [
    type === 'array' &&
      !items &&
      'is an array without `items`, which OpenAI and Gemini refuse. Add `items: {}` or a type',
    choices.some(choice => choice === null || typeof choice === 'boolean') &&
      'has an `enum` of other than strings or numbers, which Gemini does not take. Leave it out',
    ...Object.keys(properties)
      .filter(name => !isPropertyName(name))
      .map(
        name => `has the property ${JSON.stringify(name)}, which Anthropic refuses. Use up to 64 of A-Z a-z 0-9 _ . -`,
      ),
  ]
  return [
    ...faults.flatMap(fault => (fault ? `${path} ${fault}` : [])),
    ...[items ?? [], oneOf].flat().flatMap(inner => providerFaultsOf(inner, inner === items ? `${path}[]` : path)),
    ...Object.entries(properties).flatMap(([name, inner]) => providerFaultsOf(inner, `${path}.${name}`)),
  ]
}
