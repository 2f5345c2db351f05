// A batch's list, and the task that each item becomes. Nothing here touches the host.
import type { Json } from '@dsh-subagent-suite/templates-core'

export const MAX_ITEMS = 1000
const MAX_BYTES = 8 * 1024 * 1024
/** `{{item}}`, or a path into it, such as `{{item.file}}`. */
const PLACEHOLDER = /\{\{\s*item((?:\.[^\s.{}]+(?: [^\s.{}]+)*)*)\s*\}\}/g
const ANY_BRACES = /\{\{([^{}]+)\}\}/g
/** With spaces, braces are mostly code, such as `{{ items, setItems }}`, unless a path or a filter follows `item`. */
const MEANS_ITEM = /^(?:items?\b\S*$|item\s*[.|[])/i

/** Leaves room for `#1000` within the core's limit on names. */
const MAX_NAME_CHARS = 190

export function checkItems(items: readonly Json[]): void {
  if (items.length === 0) throw new Error('it is empty')
  if (items.length > MAX_ITEMS)
    throw new Error(`it has ${items.length}, over the limit of ${MAX_ITEMS}. Split it into several batches`)
  if (Buffer.byteLength(JSON.stringify(items)) > MAX_BYTES)
    throw new Error('it is over 8 MB. Put the texts in files, and list their paths')
}

export const hasPlaceholder = (prompt: string): boolean => prompt.search(PLACEHOLDER) >= 0

export const textOf = (item: Json): string => (typeof item === 'string' ? item : JSON.stringify(item))

export const shorten = (text: string, max: number): string =>
  text.length > max ? `${text.slice(0, max).toWellFormed()}…` : text

const isContainer = (value: Json | undefined): value is Record<string, Json> =>
  typeof value === 'object' && value !== null

/** `path` is empty, or starts with a dot. */
const valueAt = (item: Json, path: string): Json | undefined =>
  path
    .split('.')
    .slice(1)
    .reduce<Json | undefined>(
      (value, key) => (isContainer(value) && Object.hasOwn(value, key) ? value[key] : undefined),
      item,
    )

/** Other braces stay text, as a task may be about page templates. Those that can only mean an item are refused. */
export function checkPlaceholders(prompt: string, items: readonly Json[]): void {
  const fields = new Set(items.flatMap(item => (isContainer(item) ? Object.keys(item) : [])))
  for (const [braces, inside = ''] of prompt.matchAll(ANY_BRACES)) {
    if (hasPlaceholder(braces)) continue
    const name = inside.trim()
    if (fields.has(name)) throw new Error(`${braces} matches nothing. Write {{item.${name}}}`)
    if (MEANS_ITEM.test(name)) throw new Error(`${braces} matches nothing. Write {{item}}, or {{item.field}}`)
  }
  if (!hasPlaceholder(prompt)) throw new Error('With items, the prompt must hold {{item}}, where each item goes')
  for (const path of new Set(Array.from(prompt.matchAll(PLACEHOLDER), ([, each = '']) => each))) {
    const index = items.findIndex(item => valueAt(item, path) === undefined)
    if (index < 0) continue
    const item = items[index]
    const has = isContainer(item)
      ? `Its fields are ${JSON.stringify(Object.keys(item).slice(0, 20))}`
      : 'It is no object'
    throw new Error(`{{item${path}}} matches nothing in item ${index + 1}. ${has}`)
  }
}

/** An option is the same for every item. In a command, an item's text could not be approved beforehand, or stay text. */
export function refusePlaceholdersIn(options: Readonly<Record<string, Json | undefined>>): void {
  for (const [name, value] of Object.entries(options)) {
    if (typeof value !== 'string' || !hasPlaceholder(value)) continue
    const nextMove = 'Give one that fits every item, or start a subagent for each'
    throw new Error(`Only the prompt can hold {{item}}, and ${JSON.stringify(name)} does too. ${nextMove}`)
  }
}

/** A batch that was stored before paths were known may hold one that matches nothing, which stays as it is. */
function fill(placeholder: string, item: Json, path: string): string {
  const value = valueAt(item, path)
  return value === undefined ? placeholder : textOf(value)
}

/** One pass, so a placeholder inside an item stays text. Follow-ups go below the task. */
export const promptFor = (prompt: string, item: Json, followUps: readonly string[]): string =>
  [prompt.replace(PLACEHOLDER, (placeholder, path: string) => fill(placeholder, item, path)), ...followUps].join('\n\n')

/** Items are numbered from 1. */
export const nameOfItem = (batch: string, number: number): string =>
  `${Array.from(batch).slice(0, MAX_NAME_CHARS).join('')}#${number}`

export const numberOfItem = (name: string): number => Number(name.slice(name.lastIndexOf('#') + 1))
