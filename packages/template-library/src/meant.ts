// Which template and model a call means, when it is in another agent's words.
import { findByName } from '@dsh-subagent-suite/kit/tools'
import type { ToolRule } from '@dsh-subagent-suite/mapping-store'
import type { Catalogue, Template } from './api.ts'

export const DEFAULT_TEMPLATE = 'general'

/** Codex's roles. It has no rules on them, so in a rule these are names of the user's own templates. */
const ROLES = ['default', 'worker']

const BUILT_IN_ELSEWHERE = new Map([
  ...['general-purpose', 'generalist', ...ROLES].map(name => [name, DEFAULT_TEMPLATE] as const),
  ...['explore', 'codebase_investigator'].map(name => [name, 'explorer'] as const),
])

/** A template that really has the name wins, also if its file is broken. */
export function meantTemplate({ templates, problems }: Catalogue<Template>, named: string): string {
  const ids = [...templates.map(({ id }) => id), ...problems.flatMap(({ templateId }) => templateId ?? [])]
  const ours = BUILT_IN_ELSEWHERE.get(named.toLowerCase())
  return findByName([...new Set(ids)], named, id => id) ?? (ours && ids.includes(ours) ? ours : named)
}

/** A rule on another agent's built-in, such as `Agent(Explore)`, also holds for the template that a call for it gets. */
export function meantRules(catalogue: Catalogue<Template>, rules: readonly ToolRule[], toolName: string): ToolRule[] {
  return rules.flatMap(rule => {
    const { tool, argument = 'template', pattern = '' } = rule
    const named = pattern.toLowerCase()
    if (!['subagent', toolName].includes(tool) || argument !== 'template' || ROLES.includes(named)) return rule
    const meant = meantTemplate(catalogue, pattern)
    return meant.toLowerCase() === named ? rule : [rule, { ...rule, pattern: meant }]
  })
}

/** DSH's own tool takes the provider apart from the model. */
export const modelAt = (provider: string, model = ''): string => `${provider}/${model}`
