// Reads a schema's `pattern`. JSON Schema means JavaScript's syntax, but pydantic copies in Python's or Rust's.
import { automatonOf, NoAutomaton } from './automaton.ts'

/** Python's and Rust's start and end of the text. */
const ANCHORS: Record<string, string> = { A: '(?<![^])', Z: '(?![^])', z: '(?![^])' }

/** Both allow a backslash before any punctuation, as in `\_`. JavaScript's Unicode mode does not. */
function escapeOf(escape: string, char: string): string {
  if (/[A-Za-z\d]/.test(char)) return ANCHORS[char] ?? escape
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`
}

function regExpOf(pattern: string): RegExp {
  const [prefix = '', flags = ''] = /^\(\?([ims]+)\)/.exec(pattern) ?? []
  const source = pattern
    .slice(prefix.length)
    .replace(/\\([^])/g, escapeOf)
    .replaceAll('(?P<', '(?<')
  try {
    return new RegExp(source, `${flags}u`)
  } catch (error) {
    // The older mode takes `[\w-.]` and a bare `{`, but it would read `\p{L}` and `[[:alpha:]]` as plain letters.
    if (/\\[pP]|\[:\w/.test(source)) throw error
    return new RegExp(source, flags)
  }
}

export interface Matcher {
  test(text: string): boolean
  /** Ajv keeps one matcher for each of these texts. */
  toString(): string
}

/** Throws if the pattern is invalid. */
export function matcherOf(pattern: string): Matcher {
  const regExp = regExpOf(pattern)
  try {
    return { test: automatonOf(regExp), toString: () => String(regExp) }
  } catch (error) {
    // What bounds this one is the deadline of the whole check.
    if (error instanceof NoAutomaton) return regExp
    throw error
  }
}
