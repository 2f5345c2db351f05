import type { ToolFilter } from '../api.ts'

const matches = (patterns: readonly string[], name: string): boolean =>
  patterns.some(pattern => (pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern))

/** A child can always ask its parent. */
export function allows(filter: ToolFilter | undefined, name: string): boolean {
  if (!filter || name === 'ask_parent') return true
  return !matches(filter.deny ?? [], name) && (!filter.allow || matches(filter.allow, name))
}
