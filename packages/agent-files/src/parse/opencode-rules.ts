// The limits that opencode puts on an agent, besides those that its definition spells out.
import { type Agent, toAgent } from './agent.ts'
import type { Rule } from './rule.ts'
import { readRules } from './rules.ts'
import { patternToolOf } from './tool-names.ts'

const allow = (...tools: string[]): Rule[] => tools.map(tool => ({ tool, effect: 'allow' }))
const deny = (tool: string): Rule => ({ tool, effect: 'deny' })

const DEFAULTS: Rule[] = [
  { tool: 'read', effect: 'ask', patterns: ['**.env', '**.env.**'] },
  { tool: 'read', effect: 'allow', patterns: ['**.env.example'] },
]

const ASK_OUTSIDE: Rule = { tool: 'external_directory', effect: 'ask' }

/** A definition with one of these ids only adjusts opencode's own agent. */
const BUILT_INS = new Map<string, { description?: string; rules: Rule[] }>([
  ['general', { description: 'Any task of several steps.', rules: [deny('todowrite')] }],
  [
    'explore',
    {
      description: 'Finds and explains code.',
      rules: [deny('*'), ...allow('grep', 'glob', 'bash', 'webfetch', 'websearch', 'read'), ASK_OUTSIDE, ...DEFAULTS],
    },
  ],
  ['plan', { rules: [deny('edit'), deny('write')] }],
  ...['title', 'summary', 'compaction'].map(id => [id, { rules: [deny('*')] }] as [string, { rules: Rule[] }]),
])

/** `*` also stands for the permission to leave the project. */
const withOutside = (rule: Rule): Rule[] =>
  rule.tool === '*' && !rule.patterns ? [rule, { ...rule, tool: 'external_directory' }] : [rule]

/** `shared` is what the configs rule for every agent, and `folder` the session's path in its repository. Throws an error that names the cause. */
export function asInOpencode(id: string, agent: Agent, shared: readonly Rule[], folder: string): Agent {
  const { description, rules: builtIn = [] } = BUILT_INS.get(id) ?? {}
  const fields = new Map(agent.document.fields)
  if (description && !fields.get('description')) fields.set('description', description)
  const document = { ...agent.document, fields }

  const lists = readRules(document)
  const mayDelegate = [...shared, ...[...lists.values()].flat()].some(({ tool }) => patternToolOf(tool) === 'subagent')
  const own = [...(fields.get('tools') instanceof Map ? ['tools'] : []), 'permission', 'permissions']
  // Each later source of rules can undo an earlier one.
  const written = [...shared, ...own.flatMap(field => lists.get(field) ?? [])]
  // Rules that open some folders rely on opencode to ask about the others.
  const outside = written.some(({ tool }) => tool === ASK_OUTSIDE.tool) ? [ASK_OUTSIDE] : []
  const merged = [...DEFAULTS, ...outside, ...builtIn, ...written]
  for (const field of own) lists.delete(field)
  const rules = merged.flatMap(withOutside).map(rule => ({ ...rule, folder }))
  lists.set('permission', mayDelegate ? rules : [...rules, deny('task')])

  const result = toAgent(agent.template.id, document, lists)
  // opencode's prompt is what keeps `explore` from writing through its shell. Here the sandbox does.
  const onlyLooks = id === 'explore' && result.template.toolFilter?.allow?.every(tool => !/^(?:edit|write)$/.test(tool))
  return onlyLooks ? { ...result, template: { ...result.template, permission: 'read-only' } } : result
}
