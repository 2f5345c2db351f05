// Splits an agent file into fields and body. Each field is read by itself, because the whole is often not YAML.
import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import { parse } from 'yaml'
import type { Document, Value } from './document.ts'
import { type Field, fieldOf, isDecoration, limitsAccess } from './keys.ts'

interface Entry {
  key: string
  /** Counted from the top of the file. */
  line: number
  /** What follows the colon, then every line up to the next key. */
  lines: string[]
}

/** `yaml` holds the process for seconds on a megabyte of junk. A longer description is taken as typed. */
const MAX_YAML = 32_000

const KEY_LINE = /^["']?((?:(?:dis)?allowed )?[\w-]+)["']?\s*[:：](.*)$/is
/** How the lines of an example dialogue start. Real keys are in lower case. */
const PROSE_LABEL = /^(?:[A-Z\d]|(?:user|assistant|human|context|commentary|examples?)$)/
const YAML_SYNTAX = /^\s*[[{"'|>]/

const isFence = (line: string): boolean => /^-{3,}\s*$/.test(line)
const isFiller = (line: string): boolean => line.trim() === '' || line.startsWith('#')

function parseYaml(text: string): Value {
  if (text.length > MAX_YAML) throw new Error(`it is over the limit of ${MAX_YAML} characters`)
  const lenient = { uniqueKeys: false, prettyErrors: false, logLevel: 'error' } as const
  return parse(text, { schema: 'failsafe', mapAsMap: true, ...lenient }) as Value
}

/** Throws an error that names the cause and the fix. */
export function readDocument(text: string): Document {
  const lines = text.split(/\r\n?|\n/)
  const open = lines.findIndex(line => line.trim() !== '')
  if (!isFence(lines[open]?.trim() ?? '')) {
    throw new Error('It has no frontmatter. Start it with a "---" line, a description and another "---" line.')
  }
  const close = lines.findIndex((line, index) => index > open && isFence(line))
  if (close < 0) throw new Error('Its frontmatter never ends. Put a "---" line before the body.')

  const body = lines.slice(close + 1)
  const start = body.findIndex(line => line.trim() !== '')
  return collect(readPairs(lines.slice(open + 1, close), open + 2), body.slice(start).join('\n').trimEnd())
}

/** For the formats that have no frontmatter. A key without a value counts as absent. */
export function documentOf(pairs: [key: Value, value: Value][], body: string): Document {
  const given = pairs.filter(([, value]) => value !== null)
  return collect(
    given.map(([key, value]) => [key as string, () => value]),
    body,
  )
}

function collect(pairs: [key: string, read: () => Value][], body: string): Document {
  const fields = new Map<Field, Value>()
  const ignored = new Set<string>()
  for (const [key, read] of pairs) {
    const field = fieldOf(key)
    if (field && fields.has(field)) throw new Error(`It sets "${field}" twice. Keep one.`)
    if (field) fields.set(field, read())
    else if (!isDecoration(key)) ignored.add(key)
  }
  return { fields, ignored: [...ignored], body }
}

/** Values are read on demand, so bad YAML under a key that we ignore costs nothing. */
function readPairs(lines: string[], firstLine: number): [key: string, read: () => Value][] {
  const first = lines.find(line => !isFiller(line))
  if (first === undefined || KEY_LINE.test(first)) {
    return splitEntries(lines, firstLine).map(entry => [entry.key, () => readValue(entry)])
  }
  // Indented as a whole, or in braces.
  const whole = attempt(() => parseYaml(lines.join('\n')))
  if (!(whole instanceof Map)) throw new Error(`Line ${firstLine + lines.indexOf(first)} is not "key: value".`)
  return [...whole].map(([key, value]) => [typeof key === 'string' ? key : '?', () => value])
}

/** The indexes of the lines that start inside an `<example>`. One that is never closed holds none. */
function exampleLines(lines: string[]): Set<number> {
  const inside = new Set<number>()
  let opened = Infinity
  lines.forEach((text, index) => {
    for (const [, closes] of text.matchAll(/<(\/?)example>/g)) {
      if (closes) for (let at = index; at > opened; at--) inside.add(at)
      opened = closes ? Infinity : index
    }
  })
  return inside
}

function splitEntries(lines: string[], firstLine: number): Entry[] {
  const entries: Entry[] = []
  const examples = exampleLines(lines)
  lines.forEach((text, index) => {
    const line = firstLine + index
    const current = entries.at(-1)
    const inExample = examples.has(index)
    const [, key, rest = ''] = KEY_LINE.exec(text) ?? []
    if (key !== undefined && !inExample && startsEntry(key, rest, current)) entries.push({ key, line, lines: [rest] })
    else if (current) {
      if (!inExample) refuseBuriedLimit(text, line, current)
      current.lines.push(text)
    }
  })
  return entries
}

function startsEntry(key: string, rest: string, current: Entry | undefined): boolean {
  if (!current || limitsAccess(key)) return true
  const isProse = fieldOf(current.key) === 'description' && PROSE_LABEL.test(key)
  // `Model: the small one` is prose, unless this file starts its keys with capitals.
  if (fieldOf(key)) return !isProse || PROSE_LABEL.test(current.key)
  return !isProse && /^(?:\s|$)/.test(rest)
}

/** A stray space or a missing colon would otherwise make a limit part of the text above it, and so lift it. */
function refuseBuriedLimit(text: string, line: number, { key: above, lines: [value = '', next = ''] }: Entry): void {
  const bare = /^(?:[\w-]+(?=\s*=)|[a-z][\w-]*(?=\s+[A-Z[]))/.exec(text)?.[0]
  if (bare && limitsAccess(bare)) throw new Error(`Line ${line} has no ":" after "${bare}". Add one.`)
  const key = KEY_LINE.exec(text.trimStart())?.[1]
  if (!key || !(limitsAccess(key) || key === 'hooks') || PROSE_LABEL.test(key)) return
  const isBlockText = /^\s*[|>]/.test(value) && text.search(/\S/) >= next.search(/\S/)
  const isNested = /^\s*(?:[{#]|$)/.test(value) && fieldOf(above) !== 'description'
  if (!isBlockText && !isNested)
    throw new Error(`Line ${line} has "${key}" indented under "${above}". Remove the indent.`)
}

function readValue({ key, line, lines }: Entry): Value {
  const text = lines.slice(0, lines.findLastIndex(each => !isFiller(each)) + 1).join('\n')
  const value = attempt(() => {
    const pair = parseYaml(`value: ${text}`)
    if (!(pair instanceof Map) || pair.size > 1) throw new Error('a key is out of place')
    return pair.get('value') ?? null
  })
  if (fieldOf(key) === 'description') {
    // To YAML, the end of `fixes issue #12` is a comment, and the start of `!important rules` a tag.
    const isWhole = YAML_SYNTAX.test(text) || !/\s#\S|^\s*[!&]/.test(text)
    return typeof value === 'string' && isWhole ? value : asTyped(text)
  }
  if (!(value instanceof Error)) return value
  // Such as `tools: *` or `tools: Bash(git: status)`.
  if (!YAML_SYNTAX.test(text) && !text.includes('\n')) return text.trim()
  throw new Error(`"${key}" on line ${line} is not valid YAML: ${value.message}.`)
}

/** The text without the quotes or the block mark that were meant to make it YAML. */
function asTyped(text: string): string {
  const lines = text
    .trim()
    .replace(/^[|>][+-]?[ \t]*\n/, '')
    .split('\n')
  const typed = lines.map(line => line.trim()).join('\n')
  return /^(["'])(.*)\1$/s.exec(typed)?.[2] ?? typed
}

function attempt(read: () => Value): Value | Error {
  try {
    return read()
  } catch (error) {
    return new Error(messageOf(error))
  }
}
