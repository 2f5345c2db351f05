// The limits that Claude Code puts on an agent, besides those that its file spells out.
import type { Bans } from './agent-file.ts'
import { type Agent, toAgent, withSpawnNotes } from './agent.ts'
import { plain } from './keys.ts'
import type { Rule } from './rule.ts'
import { claudeRules, itemsOfList, readRules } from './rules.ts'

/** Where a path that starts with one slash starts: at an absolute `root`, or at the place where the child is in `folder`. */
export interface Anchor {
  root?: string
  folder?: string
}

function settingsRule(written: string, effect: Rule['effect'], { root, folder }: Anchor): Rule[] {
  const parts = /^([^(]*)(?:\((.*)\))?$/s.exec(written.trim().replace(/\.$/, ''))
  if (!parts) throw new Error(`The rule ${JSON.stringify(written.slice(0, 200))} must end with its ")".`)
  const [, name = '', inside = '*'] = parts
  const scope = inside.replaceAll(/\\([()])/g, '$1').trim() || '*'
  // Settings are shared between systems, and a rule on PowerShell must not cost bash.
  if (plain(name) === 'powershell') return [{ tool: 'pwsh', effect }]
  if (scope === '*') return (plain(name) === 'edit' ? ['Edit', 'Write'] : [name.trim()]).map(tool => ({ tool, effect }))
  // A rule on reading is what keeps a path out of searches.
  const tool = /^(?:grep|glob|ls)$/.test(plain(name)) && !/^\w+:/.test(scope) ? 'NotebookRead' : name.trim()
  const isAnchored = /^(?:read|notebookread|edit|multiedit|write)$/.test(plain(tool)) && /^\/(?!\/)/.test(scope)
  if (!isAnchored) return claudeRules(tool, scope, effect)
  return claudeRules(tool, root ? `/${root}${scope}` : scope, effect).map(rule => ({ ...rule, folder }))
}

/** `deny` comes last, because it wins over `ask`. */
export const settingsRules = (bans: Bans, anchor: Anchor): Rule[] =>
  (['ask', 'deny'] as const).flatMap(effect => bans[effect].flatMap(rule => settingsRule(rule, effect, anchor)))

/** `settings` has one list of rules for each file. Throws an error that names the cause. */
export function asInClaudeCode({ template, document }: Agent, settings: readonly Rule[][]): Agent {
  const lists = readRules(document)
  settings.forEach((rules, index) => lists.set(`settings ${index + 1}`, rules))
  const items = itemsOfList(document.fields.get('disallowedTools') ?? null)
  const scoped = [...new Set(items.flatMap(({ name, scope }) => (scope === '*' ? [] : name)))]
  lists.get('disallowedTools')?.push(...scoped.map((tool): Rule => ({ tool, effect: 'deny' })))
  const note = `As in Claude Code, "disallowedTools" takes all of ${scoped.join(', ')}. Ban a part in .claude/settings.json.`
  return withSpawnNotes(toAgent(template.id, document, lists), scoped.length > 0 ? [note] : [])
}
