// A batch's list, and the task that each item becomes. Nothing here touches the host.
import { withUserReason } from '@dsh-subagent-suite/kit/common'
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
  const { length } = items
  if (length === 0)
    throw withUserReason(new Error('it is empty'), { en: 'Give at least one item.', zh: '请至少填写一项。' })
  if (length > MAX_ITEMS)
    throw withUserReason(new Error(`it has ${length}, over the limit of ${MAX_ITEMS}. Split it into several batches`), {
      en: `These are ${length} items, and a batch may have ${MAX_ITEMS}. Split them into several batches.`,
      zh: `共有 ${length} 项，而一个批次最多 ${MAX_ITEMS} 项。请拆成多个批次。`,
    })
  if (Buffer.byteLength(JSON.stringify(items)) > MAX_BYTES)
    throw withUserReason(new Error('it is over 8 MB. Put the texts in files, and list their paths'), {
      en: 'The items are over 8 MB. Put the texts in files, and list their paths.',
      zh: '这些项超过 8 MB。请把文本存入文件，并列出路径。',
    })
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

const misspelt = (braces: string, ...meant: string[]): Error =>
  withUserReason(new Error(`${braces} matches nothing. Write ${meant.join(', or ')}`), {
    argument: 'prompt',
    en: `${braces} stands for no item. Write ${meant.join(' or ')}.`,
    zh: `${braces} 不对应任何项。请写成 ${meant.join(' 或 ')}。`,
  })

/** Other braces stay text, as a task may be about page templates. Those that can only mean an item are refused. */
export function checkPlaceholders(prompt: string, items: readonly Json[]): void {
  const fields = new Set(items.flatMap(item => (isContainer(item) ? Object.keys(item) : [])))
  for (const [braces, inside = ''] of prompt.matchAll(ANY_BRACES)) {
    if (hasPlaceholder(braces)) continue
    const name = inside.trim()
    if (fields.has(name)) throw misspelt(braces, `{{item.${name}}}`)
    if (MEANS_ITEM.test(name)) throw misspelt(braces, '{{item}}', '{{item.field}}')
  }
  if (!hasPlaceholder(prompt))
    throw withUserReason(new Error('With items, the prompt must hold {{item}}, where each item goes'), {
      argument: 'prompt',
      en: 'Write {{item}} in the task, at the place where each item goes.',
      zh: '请在任务中写上 {{item}}，每一项会填入该位置。',
    })
  for (const path of new Set(Array.from(prompt.matchAll(PLACEHOLDER), ([, each = '']) => each))) {
    const index = items.findIndex(item => valueAt(item, path) === undefined)
    if (index < 0) continue
    const item = items[index]
    const has = isContainer(item)
      ? `Its fields are ${JSON.stringify(Object.keys(item).slice(0, 20))}`
      : 'It is no object'
    throw withUserReason(new Error(`{{item${path}}} matches nothing in item ${index + 1}. ${has}`), {
      argument: 'prompt',
      en: `Item ${index + 1} has no field for {{item${path}}}. Change the task, or give the items as JSON objects.`,
      zh: `第 ${index + 1} 项没有 {{item${path}}} 对应的字段。请修改任务，或以 JSON 对象的形式填写各项。`,
    })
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
