// Turns an agent's limits into a tool filter, rules on single calls and a permission. What DSH cannot express is taken away.
import type { Template, ToolFilter, ToolRule } from '@dsh-subagent-suite/templates-core'
import { callRulesOf, outsideRulesOf, partlyLifted } from './call-rules.ts'
import { isReadOnly } from './cursor.ts'
import type { Document } from './document.ts'
import { mcpNameOf, namesOf } from './extras.ts'
import { plain } from './keys.ts'
import type { Lists, Rule } from './rule.ts'
import { checkRules } from './rules.ts'
import { banned, covers, granted } from './tool-names.ts'

/** A tool that is granted by name, and the DSH tools that it can mean. */
export type Grant = [name: string, tools: string[]]

export interface Access extends Pick<Template, 'toolFilter' | 'toolRules' | 'permission'> {
  notes: string[]
  grants: Grant[]
}

const WRITERS = ['write', 'edit', 'bash']
/** An agent that is given one of these by name is meant to change files, or to have others do so. */
const WRITERS_IF_NAMED = ['pwsh', 'str_replace_editor', 'terminal_open', 'terminal_*', 'subagent', 'workflow', 'ralph']

/** `allow` is `['*']` when nothing limits it. */
function filterOf(rules: Rule[]): Required<ToolFilter> {
  let allow = ['*']
  let deny: string[] = []
  for (const { tool, effect, patterns } of rules) {
    if (effect === 'deny' && patterns) continue
    if (tool === '*') [allow, deny] = [effect === 'deny' ? [] : ['*'], []]
    else if (effect === 'deny') deny.push(...banned(tool))
    else {
      const names = granted(tool)
      allow.push(...names)
      // A wildcard that is meant for a server must not give back a tool of DSH's that starts alike.
      deny = deny.filter(name => !(name.startsWith('mcp__') ? covers(names, name) : names.includes(name)))
    }
  }
  const lifted = partlyLifted(rules)
  return { allow, deny: deny.filter(name => !lifted.includes(name)) }
}

/** A pattern that cannot be enforced grants nothing, or bans the whole tool. */
function enforceable(rule: Rule): Rule[] {
  const { tool, effect, patterns } = rule
  if (tool === 'doom_loop' || tool === 'external_directory' || rule.isForeign) return []
  if (patterns?.length !== 0) return [rule]
  return effect === 'allow' ? [] : [{ tool, effect: 'deny' }]
}

function notesOn(rules: Rule[]): string[] {
  const onTools = rules.filter(
    ({ tool, patterns }) => !['doom_loop', 'external_directory'].includes(tool) && (tool !== '*' || patterns),
  )
  const unchecked = onTools.filter(({ patterns }) => patterns?.length === 0)
  const unknown = onTools.filter(
    ({ tool, effect, isForeign }) => isForeign ?? (effect === 'allow' && granted(tool).length === 0),
  )
  const names = [...new Set(unknown.map(({ tool }) => JSON.stringify(tool)))]
  return [
    ...(names.length > 0 ? [`DSH has no tool like ${names.join(', ')}.`] : []),
    ...unchecked.map(
      ({ tool, effect }) =>
        `DSH cannot check a pattern on "${tool}", so that rule ${effect === 'allow' ? 'grants nothing' : 'bans the tool'}.`,
    ),
  ]
}

/** A tool must get past every list, and not be among those that a hook has `guarded`. Throws on a limit that cannot be read. */
export function readAccess(document: Document, written: Lists, guarded: readonly string[]): Access {
  const { fields } = document
  const rules = [...written.values()].flat()
  checkRules(rules)
  const inSets = [...written].flatMap(([key, list]) => list.flatMap(enforceable).map(rule => ({ set: key, ...rule })))
  const lists = Map.groupBy(inSets, rule => rule.set)
  const unguarded = guarded.map((tool): Rule => ({ tool, effect: 'deny' }))
  const filters = [...lists.values(), unguarded].map(filterOf)
  const deny = [...new Set(filters.flatMap(filter => filter.deny))]
  const named = new Set(['*', ...filters.flatMap(filter => filter.allow)])
  const allow = [...named].filter(name => filters.every(filter => covers(filter.allow, name)))
  const allows = (name: string): boolean => covers(allow, name) && !covers(deny, name)
  const toolFilter = { ...(!allow.includes('*') && { allow }), ...(deny.length > 0 && { deny }) }

  // A read-only child keeps only the MCP tools that its template names.
  const servers = allow.includes('*') ? namesOf(fields.get('mcpServers')) : []
  const outside = outsideRulesOf(rules)
  const toolRules = [
    ...[...lists].flatMap(([key, list]) => callRulesOf(list, key)),
    ...servers.map((name): ToolRule => ({ tool: mcpNameOf(name, '*'), effect: 'allow', set: 'mcpServers' })),
    ...outside,
  ]
  const wanted = inSets.filter(({ effect, set }) => effect !== 'deny' && !set.startsWith('settings'))
  const grants = [...new Map(wanted.map(({ tool }) => [tool, granted(tool)]))].filter(([, names]) => names.some(allows))
  const isOverruled = inSets.some(({ set, effect }) => set === 'write' && effect === 'allow') && !allows('write')

  // A filter does not reach the child's own children, and the sandbox does.
  const asked = grants.flatMap(([, names]) => names)
  const writes = WRITERS.some(allows) || WRITERS_IF_NAMED.some(name => asked.includes(name) && allows(name))
  const mode = fields.get('permissionMode')
  const plans = typeof mode === 'string' && plain(mode) === 'plan'
  const permission =
    isReadOnly(document) || plans || !writes ? 'read-only' : outside.length > 0 ? 'workspace-write' : undefined

  return {
    ...(Object.keys(toolFilter).length > 0 && { toolFilter }),
    ...(toolRules.length > 0 && { toolRules }),
    ...(permission && { permission }),
    grants,
    notes: [
      ...new Set(notesOn(rules)),
      ...(isOverruled ? ['It cannot write files unless "edit" is allowed.'] : []),
      ...(allow.length === 0 ? ['It has no tools.'] : []),
    ],
  }
}
