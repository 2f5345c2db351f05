import type { ToolFilter } from '@dsh-subagent-suite/mapping-store'

/** Other ways to do what a tool does. Their calls cannot be checked against its rules. */
export const DETOURS: Readonly<Record<string, string[]>> = {
  bash: ['pwsh', 'terminal_*'],
  read: ['str_replace_editor', 'lsp'],
  write: ['str_replace_editor', 'apply_patch'],
  edit: ['str_replace_editor', 'apply_patch'],
  subagent: ['subagent_*', 'spawn_teammate', 'workflow', 'ralph'],
}

/** These show what files hold, as `read` does. Their calls can be checked against its rules. */
const READERS = ['grep', 'read_image']

/** Case is ignored: people who come from other agents write `Bash`. */
export function matchesTool(patterns: readonly string[], toolName: string): boolean {
  const name = toolName.toLowerCase()
  return patterns
    .map(pattern => pattern.toLowerCase())
    .some(pattern => (pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern))
}

/** A filter can call the tool that delegates `subagent`, whatever `toolName` the config gives it. */
export function allows(filter: ToolFilter | undefined, name: string, toolName = 'subagent'): boolean {
  if (!filter) return true
  const names = name === toolName ? [name, 'subagent'] : [name]
  const isListed = (patterns: readonly string[]): boolean => names.some(each => matchesTool(patterns, each))
  const { allow, deny = [] } = filter
  if (isListed(deny) || (allow && !isListed(allow))) return false
  // A ban on a tool covers the other ways to do the same, but for those that `allow` names.
  const banned = Object.entries(DETOURS).flatMap(([tool, detours]) =>
    matchesTool(deny, tool) ? [...detours, ...(tool === 'read' ? READERS : [])] : [],
  )
  return !matchesTool(banned, name) || isListed(allow?.filter(pattern => pattern !== '*') ?? [])
}
