// Turns both formats' limits into a tool filter and a permission. What DSH cannot express is taken away.
import type { Template, ToolFilter } from '@dsh-subagent-suite/templates-core'
import type { Value } from './frontmatter.ts'
import { type Field, plain } from './keys.ts'
import { readRules, type Rule } from './rules.ts'
import { banned, granted } from './tool-names.ts'

export interface Access extends Pick<Template, 'toolFilter' | 'permission'> {
  notes: string[]
}

const WRITERS = ['write', 'edit', 'bash']
/** An agent that is given one of these by name is meant to change files, or to have others do so. */
const WRITERS_IF_NAMED = ['pwsh', 'str_replace_editor', 'terminal_open', 'terminal_*', 'subagent', 'workflow', 'ralph']

const covers = (patterns: string[], name: string): boolean =>
  patterns.some(pattern => (pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : pattern === name))

/** `allow` is `['*']` when nothing limits it. */
function filterOf(rules: Rule[]): Required<ToolFilter> {
  let allow = ['*']
  let deny: string[] = []
  for (const { tool, effect, partial } of rules) {
    if (effect === 'allow' && partial) continue
    if (tool === '*') [allow, deny] = [effect === 'allow' ? ['*'] : [], []]
    else if (effect !== 'allow') deny.push(...banned(tool))
    else {
      const names = granted(tool)
      allow.push(...names)
      deny = deny.filter(name => !names.includes(name))
    }
  }
  return { allow, deny }
}

function noteOn({ tool, effect, partial }: Rule): string[] {
  if (tool === 'doom_loop' || (tool === '*' && effect !== 'ask')) return []
  if (tool === 'external_directory') {
    return effect === 'allow' ? [] : ['"external_directory" confines writing to the project, but not reading.']
  }
  if (partial) return [`DSH cannot allow only part of "${tool}", so a rule on a part grants nothing, or bans it all.`]
  if (effect === 'ask') return [`DSH cannot ask before each use of "${tool}", so "ask" counts as "deny".`]
  return effect === 'allow' && granted(tool).length === 0 ? [`DSH has no tool like "${tool}".`] : []
}

/** A tool must get past every key that limits tools. Throws on a limit that cannot be read. */
export function readAccess(fields: Map<Field, Value>): Access {
  const lists = readRules(fields)
  const rules = lists.flat()
  const filters = lists.map(filterOf)
  const deny = [...new Set(filters.flatMap(filter => filter.deny))]
  const named = new Set(['*', ...filters.flatMap(filter => filter.allow)])
  const allow = [...named].filter(name => filters.every(filter => covers(filter.allow, name)))
  const allows = (name: string): boolean => covers(allow, name) && !covers(deny, name)
  const toolFilter = { ...(!allow.includes('*') && { allow }), ...(deny.length > 0 && { deny }) }

  // A filter does not reach the child's own children, and the sandbox does.
  const writes = WRITERS.some(allows) || WRITERS_IF_NAMED.some(name => named.has(name) && allows(name))
  const mode = fields.get('permissionMode')
  const plans = typeof mode === 'string' && plain(mode) === 'plan'
  const staysInside = rules.some(({ tool, effect }) => tool === 'external_directory' && effect !== 'allow')
  const permission = plans || !writes ? 'read-only' : staysInside ? 'workspace-write' : undefined

  return {
    ...(Object.keys(toolFilter).length > 0 && { toolFilter }),
    ...(permission && { permission }),
    notes: [...new Set(rules.flatMap(noteOn)), ...(allow.length === 0 ? ['It has no tools.'] : [])],
  }
}
