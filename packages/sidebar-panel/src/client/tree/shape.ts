// Plain data for drawing a tree.
import type { Row, RowState, Tree } from '../../protocol.ts'
import { matcherOf } from '../ui/search.ts'

export interface Branch {
  row: Row
  branches: Branch[]
}

/** Nests rows that list parents before their children. */
export function nest(rows: readonly Row[]): Branch[] {
  const roots: Branch[] = []
  const byId = new Map<string, Branch>()
  for (const row of rows) {
    const branch: Branch = { row, branches: [] }
    const siblings = byId.get(row.parentId)?.branches ?? roots
    siblings.push(branch)
    byId.set(row.id, branch)
  }
  return roots
}

/** The rows above each row, nearest first. */
export function ancestryOf(rows: readonly Row[]): (id: string) => Row[] {
  const byId = new Map(rows.map(row => [row.id, row]))
  return function above(id: string): Row[] {
    const parent = byId.get(byId.get(id)?.parentId ?? '')
    return parent ? [parent, ...above(parent.id)] : []
  }
}

/** The sessions above a child, nearest first. A group has none of its own. */
export const sessionsAbove = ({ rows, topId }: Tree, id: string): string[] => [
  ...ancestryOf(rows)(id).flatMap(row => (row.group ? [] : row.id)),
  topId,
]

const NO_FAULT: RowState[] = ['idle', 'stopped']

export const FILTERS = {
  all: (): boolean => true,
  busy: (row: Row): boolean => row.busy,
  'needs-user': (row: Row): boolean => row.state === 'needs-user',
  finished: (row: Row): boolean => !row.busy,
  failed: (row: Row): boolean => !row.busy && !NO_FAULT.includes(row.state),
}
export type Filter = keyof typeof FILTERS

/** The rows that match, with those above them. Without a search, a group's members are listed only if it is unfolded. */
export function select(
  rows: readonly Row[],
  { query, filter, unfolded }: { query: string; filter: Filter; unfolded: readonly string[] },
): Row[] {
  const above = ancestryOf(rows)
  const matches = matcherOf(query)
  const isFolded = (row: Row): boolean => above(row.id).some(({ id, group }) => group && !unfolded.includes(id))
  const isWanted = (row: Row): boolean =>
    query.trim() === '' && filter === 'all' ? !isFolded(row) : FILTERS[filter](row) && matches(row.name, row.templateId)
  const kept = new Set(rows.filter(row => !row.cleared && isWanted(row)).flatMap(row => [row, ...above(row.id)]))
  return rows.filter(row => kept.has(row))
}

/** The first rows. New children come last, so as many busy ones are drawn too, wherever they are. */
export function pageOf(rows: readonly Row[], size: number): Row[] {
  const above = ancestryOf(rows)
  const busy = rows.filter(row => row.busy).slice(0, size)
  const kept = new Set(busy.flatMap(row => [row, ...above(row.id)]))
  return rows.filter((row, at) => at < size || kept.has(row))
}

export function ageOf(milliseconds: number): { unit: 'now' | 'minutes' | 'hours' | 'days'; count: number } {
  const minutes = Math.floor(milliseconds / 60_000)
  if (minutes < 1) return { unit: 'now', count: 0 }
  if (minutes < 60) return { unit: 'minutes', count: minutes }
  if (minutes < 24 * 60) return { unit: 'hours', count: Math.floor(minutes / 60) }
  return { unit: 'days', count: Math.floor(minutes / (24 * 60)) }
}

/** Where the user is in a tree's panel. */
export interface Place {
  query: string
  filter: Filter
  /** A plugin's page, in place of the list. */
  page?: { pluginId: string; id: string; rowId?: string }
  /** How many rows are drawn. */
  shown: number
  /** The groups whose members are listed. */
  unfolded: string[]
  scrollTop: number
}
