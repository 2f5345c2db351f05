import type { ToolFilter } from '../api.ts'

/** Case is ignored: people who come from other agents write `Bash`. */
function matches(patterns: readonly string[], toolName: string): boolean {
  const name = toolName.toLowerCase()
  return patterns
    .map(pattern => pattern.toLowerCase())
    .some(pattern => (pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern))
}

/** A child can always ask its parent. */
export function allows(filter: ToolFilter | undefined, name: string): boolean {
  if (!filter || name === 'ask_parent') return true
  return !matches(filter.deny ?? [], name) && (!filter.allow || matches(filter.allow, name))
}
