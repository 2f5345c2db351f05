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

/** A group has no session, and DSH does not open an archived one. */
export const canOpen = (row: Row): boolean => !row.group && row.state !== 'archived'

/** The sessions above a child that can be opened, nearest first. */
export const sessionsAbove = ({ rows, topId }: Tree, id: string): string[] => [
  ...ancestryOf(rows)(id).flatMap(row => (canOpen(row) ? row.id : [])),
  topId,
]

const NO_FAULT: RowState[] = ['idle', 'stopped', 'archived']

export const FILTERS = {
  all: (): boolean => true,
  busy: (row: Row): boolean => row.busy,
  'needs-user': (row: Row): boolean => row.state === 'needs-user',
  finished: (row: Row): boolean => row.state === 'idle' || row.state === 'archived',
  stopped: (row: Row): boolean => row.state === 'stopped',
  failed: (row: Row): boolean => (!row.busy && !NO_FAULT.includes(row.state)) || Boolean(row.group?.failed),
}
export type Filter = keyof typeof FILTERS

type Search = Pick<Place, 'query' | 'filter'>
type Test = (row: Row) => boolean

export const isNarrowed = ({ query, filter }: Search): boolean => query.trim() !== '' || filter !== 'all'

/** `titleOf` gives the name that the user may have given a session. */
export function matching({ query, filter }: Search, titleOf: (id: string) => string | undefined): Test {
  const matches = matcherOf(query)
  // A finished member, such as `audit#13`, has no row, so its group is found in its place.
  const matchesGroup = matcherOf(query.replace(/(?<=\S)#\d+\s*$/, ''))
  return row => FILTERS[filter](row) && (row.group ? matchesGroup : matches)(row.name, row.templateId, titleOf(row.id))
}

/** The wanted rows, with those above them. With `unfolded`, the members of other groups are left out. */
export function select(rows: readonly Row[], isWanted: Test, unfolded?: readonly string[]): Row[] {
  const above = ancestryOf(rows)
  const isFolded: Test = row => above(row.id).some(({ id, group }) => group && unfolded?.includes(id) === false)
  const wanted = rows.filter(row => !row.cleared && isWanted(row) && !isFolded(row))
  const kept = new Set(wanted.flatMap(row => [row, ...above(row.id)]))
  return rows.filter(row => kept.has(row))
}

/** What "Clear finished" takes: not a session that is in use, not what the search hides, and none above those. */
export function finishedIn(rows: readonly Row[], isWanted: Test, isInUse: (id: string) => boolean): Row[] {
  const above = ancestryOf(rows)
  const isChosen: Test = row => isWanted(row) || above(row.id).some(each => each.group && isWanted(each))
  const left = rows.filter(row => !row.cleared)
  const staying = left.filter(row => !row.clearable || !isChosen(row) || isInUse(row.id))
  const kept = new Set(staying.flatMap(row => [row, ...above(row.id)]))
  return left.filter(row => !kept.has(row))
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
