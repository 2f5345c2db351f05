// Claude Code's bans on an argument's value, such as `Agent(model:opus)`.
import type { Rule } from './rule.ts'
import { patternToolOf } from './tool-names.ts'

/** On these tools any other word before a colon is part of a pattern, as in `Bash(git:*)` or `Agent(plugin:scout)`. */
const ARGUMENTS: Record<string, string[]> = {
  bash: ['run_in_background', 'timeout', 'description', 'dangerouslyDisableSandbox'],
  subagent: ['model', 'effort', 'isolation', 'run_in_background', 'name', 'description', 'prompt', 'mode', 'team_name'],
  read: ['offset', 'limit', 'pages'],
  edit: ['old_string', 'new_string', 'replace_all'],
  write: ['content'],
  web_fetch: ['prompt'],
  skill: ['args'],
}

/** The ban, if `scope` names an argument that DSH can check. */
export function argumentBan(tool: string, scope: string, effect: Rule['effect']): Rule | undefined {
  const [, name, value = ''] = /^(\w+)\s*:\s*(.+)$/s.exec(scope) ?? []
  if (!name || !(tool.startsWith('mcp__') || ARGUMENTS[patternToolOf(tool) ?? '']?.includes(name))) return undefined
  const ban: Rule = { tool, effect, argument: name, patterns: [value] }
  if (tool.startsWith('mcp__')) return ban
  if (name === 'dangerouslyDisableSandbox') return { ...ban, argument: 'sandbox_permissions', patterns: ['*'] }
  return name === 'timeout' ? { ...ban, argument: 'timeoutMs' } : ban
}
