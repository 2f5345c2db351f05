// Tells a child which rule stopped its call, and what would pass.
import type { ToolRule } from '@dsh-subagent-suite/mapping-store'
import { doubtfulWord, rulesOn, type Verdict } from './rules.ts'

const DO_WITHOUT = 'Do without it, or report that you need it.'

const quoted = (text: string): string => JSON.stringify(text.slice(0, 200))

export function describeCall(called: string, { subject, tool = called }: Verdict): string {
  if (!subject?.text) return `this use of ${called}`
  return `${called} ${tool === called ? 'with' : `to ${tool}`} ${quoted(subject.text)}`
}

/** The next move after a refusal. */
export function whatIsAllowed(rules: readonly ToolRule[], tool: string): string {
  const patterns = rulesOn(rules, tool).flatMap(({ pattern, effect }) => (pattern && effect === 'allow' ? pattern : []))
  return patterns.length > 0 ? `It allows ${JSON.stringify(patterns.slice(0, 30))}.` : DO_WITHOUT
}

export function explain(rules: readonly ToolRule[], { rule, subject, tool = '' }: Verdict): string {
  if (!rule || !subject) return DO_WITHOUT
  if (subject.kind === 'unknown-path') {
    const search = tool === 'read' ? ', or use the grep tool if you have it' : ''
    return `Some files are kept from you, and these cannot be checked before the line runs. Name each file${search}.`
  }
  if (rule.argument) return `It bans that value of ${rule.argument}. Leave the argument out, or give another value.`
  if (rule.pattern === undefined) {
    const cause = subject.text ? ('hint' in subject && subject.hint) || '' : `It bans ${rule.tool}.`
    return `${cause} ${whatIsAllowed(rules, tool)}`.trim()
  }
  const unknown = 'forms' in subject && doubtfulWord(rule.pattern, subject.forms)
  return unknown
    ? `It bans ${quoted(rule.pattern)}, and ${quoted(unknown)} could make it that when the line runs. Write the command out, and run it directly.`
    : `It bans ${quoted(rule.pattern)}. ${DO_WITHOUT}`
}
