// Plain data for drawing a tree.
import type { Row } from '../../protocol.ts'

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

export const countBelow = ({ branches }: Branch): number =>
  branches.reduce((sum, branch) => sum + 1 + countBelow(branch), 0)

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 })

export const formatTokens = (tokens: number): string => COMPACT.format(tokens)

export function ageOf(milliseconds: number): { unit: 'now' | 'minutes' | 'hours' | 'days'; count: number } {
  const minutes = Math.floor(milliseconds / 60_000)
  if (minutes < 1) return { unit: 'now', count: 0 }
  if (minutes < 60) return { unit: 'minutes', count: minutes }
  if (minutes < 24 * 60) return { unit: 'hours', count: Math.floor(minutes / 60) }
  return { unit: 'days', count: Math.floor(minutes / (24 * 60)) }
}
