import { type ParseResult, parseSync } from 'oxc-parser'

/** Parses TypeScript, and throws on a syntax error, since a check of half a file would pass too easily. */
export function parse(file: string, source: string): ParseResult {
  const result = parseSync(file, source, { preserveParens: false })
  const [error] = result.errors
  if (error) throw new Error(`${file} cannot be parsed: ${error.message}\n${error.codeframe ?? ''}`)
  return result
}
