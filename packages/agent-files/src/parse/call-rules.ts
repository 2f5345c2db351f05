// The limits that a tool filter cannot express, as rules on single calls.
import type { ToolRule } from '@dsh-subagent-suite/templates-core'
import { TAKES_PATH } from './patterns.ts'
import type { Rule } from './rule.ts'
import { banned, covers, granted, patternToolOf } from './tool-names.ts'

/** The bans on many MCP tools from which a later rule takes some back. A filter cannot say that. */
export function partlyLifted(rules: Rule[]): string[] {
  const bans = new Set<string>()
  const lifted = new Set<string>()
  for (const { tool, effect, patterns } of rules) {
    if (patterns || tool === '*') continue
    if (effect === 'deny') for (const name of banned(tool)) bans.add(name)
    else {
      const names = granted(tool).filter(name => name.startsWith('mcp__'))
      for (const ban of bans) {
        if (covers(names, ban)) bans.delete(ban)
        else if (names.some(name => covers([ban], name))) lifted.add(ban)
      }
    }
  }
  return [...lifted]
}

/** The rules of each tool that has a pattern or an exception, and those that ask. */
export function callRulesOf(rules: Rule[], set: string): ToolRule[] {
  const patterned = rules.flatMap(({ tool, patterns }) => (patterns && patternToolOf(tool)) ?? [])
  const lifted = partlyLifted(rules)
  const checked = [...new Set([...patterned, ...lifted])]
  const asks = rules.some(({ effect, patterns }) => effect === 'ask' && !patterns)
  return rules.flatMap(({ tool: name, effect, patterns, argument, folder }): ToolRule[] => {
    const main = patternToolOf(name)
    const names = name === '*' ? [name] : effect === 'allow' ? granted(name) : banned(name)
    const own = main ? [main] : names
    if (patterns) {
      const where = argument ? { argument } : folder && TAKES_PATH.includes(main ?? '') && { folder }
      return own.flatMap(tool => patterns.map(pattern => ({ tool, pattern, effect, set, ...where })))
    }
    if (effect === 'ask') return own.map(tool => ({ tool, effect, set }))
    const affected = [...checked.filter(tool => covers(names, tool)), ...names.filter(tool => covers(lifted, tool))]
    return [...new Set(asks && effect === 'allow' ? names : affected)].map(tool => ({ tool, effect, set }))
  })
}

/** opencode's `external_directory`, as rules on reading. The sandbox confines writing. */
export function outsideRulesOf(rules: Rule[]): ToolRule[] {
  const all = rules.filter(({ tool }) => tool === 'external_directory')
  const inForce = all.slice(
    Math.max(
      0,
      all.findLastIndex(({ patterns }) => !patterns),
    ),
  )
  const ban = inForce.find(({ effect }) => effect !== 'allow')
  if (!ban) return []
  // A grant of `**` matches only what is inside, where the bans do not count.
  const inside: Rule = { ...ban, effect: 'allow', patterns: ['**'] }
  const onRead = [...inForce, inside].map(rule => ({ ...rule, tool: 'read', patterns: rule.patterns ?? ['../**'] }))
  return callRulesOf(onRead, 'external_directory')
}
