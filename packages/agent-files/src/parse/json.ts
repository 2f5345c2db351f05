import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'
import type { Value } from './document.ts'

/** From the tree, because the order of rules matters and an object would put keys such as "7" first. */
function valueOf({ type, value, children = [] }: Node): Value {
  if (type === 'array') return children.map(valueOf)
  if (type !== 'object') return type === 'null' ? null : String(value)
  return new Map(children.map(property => (property.children ?? []).map(valueOf) as [Value, Value]))
}

/** Allows comments and trailing commas. Throws an error that names the line. */
export function readJson(text: string): Map<Value, Value> {
  const errors: ParseError[] = []
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  const [error] = errors
  if (error) {
    const line = text.slice(0, error.offset).split('\n').length
    throw new Error(`Line ${line} is not valid JSON: ${printParseErrorCode(error.error)}.`)
  }
  const config = tree ? valueOf(tree) : new Map<Value, Value>()
  if (!(config instanceof Map)) throw new Error('It must hold one JSON object.')
  return config
}

/** The map under a key, which may be absent. */
export function mapAt(parent: Map<Value, Value>, key: string): Map<Value, Value> {
  const value = parent.get(key) ?? new Map<Value, Value>()
  if (!(value instanceof Map)) throw new Error(`"${key}" must be an object.`)
  return value
}
