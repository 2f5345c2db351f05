// A batch's items as a table, and as files for other programs. Nothing here touches the host.
import { type CsvCell, csvOf } from '@dsh-subagent-suite/kit/common'
import type { Cost } from '@dsh-subagent-suite/receipts'
import type { Json } from '@dsh-subagent-suite/templates-core'
import { shorten, textOf } from './items.ts'
import { type Column, type ItemState, KIND_OF, type Line, type Selection, type Table } from './protocol.ts'
import type { Row } from './report.ts'

const MAX_CELL_CHARS = 200
/** With more, the keys are data and no schema, so the answer stays in one column. */
const MAX_FIELDS = 40

export interface Item extends Omit<Row, 'outcome'> {
  name: string
  outcome: ItemState
  cost?: Cost
}

const recordOf = ({ value }: Item): Record<string, Json> | undefined =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? value : undefined

function fieldOf(item: Item, field: string): Json | undefined {
  const record = recordOf(item)
  return record && Object.hasOwn(record, field) ? record[field] : undefined
}

export interface Sheet {
  items: readonly Item[]
  /** The schema's fields. Each has a column even before an answer has it. */
  declared?: readonly string[]
}

function fieldsOf({ items, declared = [] }: Sheet): string[] {
  const fields = new Set([...declared, ...items.flatMap(item => Object.keys(recordOf(item) ?? {}))])
  return fields.size > MAX_FIELDS ? [] : [...fields]
}

function sortKeyOf(item: Item, column: Column): Json | undefined {
  if (column === 'number' || column === 'item') return item[column]
  if (column === 'state') return item.outcome
  if (column === 'answer') return item.value ?? item.text
  if (column === 'check') return item.facts?.check?.status
  if (column === 'cost') return item.cost ? item.cost.dollars : item.tokens
  return fieldOf(item, column.slice('value.'.length))
}

export function select(items: readonly Item[], { query = '', kind, sort }: Selection): Item[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean)
  function matches({ name, number, item, text = '' }: Item): boolean {
    const content = `${textOf(item)}\n${text}`.toLowerCase()
    return words.every(word => word === `#${number}` || word === name.toLowerCase() || content.includes(word))
  }
  const selected = items.filter(
    item => (!kind || KIND_OF[item.outcome] === kind) && (words.length === 0 || matches(item)),
  )
  if (!sort) return selected
  const collator = new Intl.Collator(undefined, { numeric: true })
  const compare = (a: Json, b: Json): number =>
    typeof a === 'number' && typeof b === 'number'
      ? a - b
      : collator.compare(textOf(a).slice(0, MAX_CELL_CHARS), textOf(b).slice(0, MAX_CELL_CHARS))
  return selected.toSorted((one, other) => {
    const [a = null, b = null] = [sortKeyOf(one, sort.by), sortKeyOf(other, sort.by)]
    // Empty cells come last in both directions.
    if (a === null || b === null) return Number(a === null) - Number(b === null)
    return sort.descending ? compare(b, a) : compare(a, b)
  })
}

export function tableOf(sheet: Sheet, selection: Selection, limit: number): Omit<Table, 'state'> {
  const { items } = sheet
  const fields = fieldsOf(sheet)
  const selected = select(items, selection)
  const preview = (value: Json = ''): string => shorten(textOf(value), MAX_CELL_CHARS)
  const lineOf = (item: Item): Line => ({
    number: item.number,
    item: preview(item.item),
    state: item.outcome,
    text: preview(item.text),
    cells: recordOf(item) && fields.length > 0 ? fields.map(field => preview(fieldOf(item, field))) : undefined,
    check: item.facts?.check?.status,
    cost: item.cost,
    tokens: item.tokens ?? 0,
  })
  const byKind = Map.groupBy(items, ({ outcome }) => KIND_OF[outcome])
  return {
    counts: Object.fromEntries([...byKind].map(([kind, { length }]) => [kind, length])),
    fields,
    hasChecks: items.some(({ facts }) => facts?.check),
    matches: selected.length,
    lines: selected.slice(0, limit).map(lineOf),
  }
}

const asCell = (value: Json | undefined): CsvCell =>
  typeof value === 'object' && value !== null ? JSON.stringify(value) : value

/** Has each text whole. */
export function exportOf(sheet: Sheet, selection: Selection, format: 'csv' | 'json'): string {
  const selected = select(sheet.items, selection)
  if (format === 'json') return JSON.stringify(selected, null, 2)
  const fields = fieldsOf(sheet)
  const columns = [
    'number',
    'item',
    'outcome',
    'text',
    ...fields.map(field => `value.${field}`),
    'check',
    'tokens',
    'estimated_usd',
    'session_id',
  ]
  const dollarsOf = ({ dollars }: Cost): CsvCell => (dollars === undefined ? 'unknown' : Number(dollars.toFixed(6)))
  return csvOf(
    columns,
    selected.map(item => [
      item.number,
      asCell(item.item),
      item.outcome,
      item.text,
      ...fields.map(field => asCell(fieldOf(item, field))),
      item.facts?.check?.status,
      item.tokens,
      item.cost && dollarsOf(item.cost),
      item.sessionId,
    ]),
  )
}
