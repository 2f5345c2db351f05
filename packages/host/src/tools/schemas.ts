import { assertSupportedJsonSchema, type JsonSchemaNode, validateJsonSchemaValue } from '@deepseek-ai/dsh-tools'

/** Throws unless DSH can check values against the schema. */
export const checkSchema = (schema: object): void => assertSupportedJsonSchema(schema)

/** Each way in which the value breaks the schema, as a sentence without its full stop. */
export const violationsOf = (schema: object, value: unknown, name: string): string[] =>
  validateJsonSchemaValue(schema as JsonSchemaNode, value, name)
