// A template's `toolRules` as text, one on each line: `[set] effect tool pattern`.
import type { Template } from '../../protocol.ts'
import type { Phrase } from '../locales/index.ts'

type Rule = NonNullable<Template['toolRules']>[number]

/** The argument that a rule's pattern is matched against, for each tool that takes one. */
export const PATTERN_ARGUMENTS: Partial<Record<string, string>> = {
  bash: 'command',
  read: 'file_path',
  write: 'file_path',
  edit: 'file_path',
  subagent: 'template',
  skill: 'name',
  web_fetch: 'url',
}

const KEYS = ['tool', 'effect', 'pattern', 'argument', 'folder', 'set']

const LINE = /^(?:\[(?<set>[^\]]*)\]\s*)?(?<effect>allow|ask|deny)\s+(?<tool>[\w.-]+\*?|\*)(?:\s+(?<pattern>.+))?$/

function parseRule(line: string): Rule | undefined {
  if (!line.startsWith('{')) return LINE.exec(line)?.groups as Rule | undefined
  try {
    const rule = JSON.parse(line) as Rule
    const { effect, tool } = LINE.exec(`${rule.effect} ${rule.tool}`)?.groups ?? {}
    return effect && effect === rule.effect && tool === rule.tool ? rule : undefined
  } catch {
    return undefined
  }
}

/** A rule that a line would change, such as one with a line break in its pattern, is shown as JSON. */
function showRule(rule: Rule): string {
  const { set, effect, tool, pattern } = Object(rule) as Rule
  const line = [set && `[${set}]`, effect, tool, pattern].filter(Boolean).join(' ').trim()
  const read: Record<string, unknown> = { ...parseRule(line) }
  const isFaithful = Object.entries(Object(rule) as Rule).every(([key, value]) => read[key] === value)
  return isFaithful ? line : JSON.stringify(rule)
}

export const showRules = (rules: Template['toolRules']): string => [rules ?? []].flat().map(showRule).join('\n')

type Mistake = [Phrase, Record<string, string>]

/** DSH would refuse the same rules, but in words that only a programmer can read. */
function mistakeIn(rule: Rule, line: string): Mistake | undefined {
  const isWrong = ([key, value]: [string, unknown]): boolean =>
    value !== undefined && (!KEYS.includes(key) || typeof value !== 'string' || (key !== 'set' && !value.trim()))
  const [key] = Object.entries(rule).find(isWrong) ?? []
  if (key !== undefined) return ['error.ruleJson', { line, key }]
  const { tool, pattern, effect, argument } = rule
  const matched = PATTERN_ARGUMENTS[tool.toLowerCase()]
  if (argument !== undefined)
    return !pattern || effect === 'allow' || argument === matched ? ['error.argumentRule', { line }] : undefined
  if (pattern === undefined || typeof matched === 'string') return undefined
  return ['error.noPattern', { tool, tools: Object.keys(PATTERN_ARGUMENTS).join(', ') }]
}

export function parseRules(text: string): { value?: Rule[]; error?: Mistake } {
  const rules: Rule[] = []
  for (const line of text.split('\n').map(each => each.trim())) {
    if (line === '') continue
    const rule = parseRule(line)
    if (!rule) return { error: ['error.notRule', { line }] }
    const error = mistakeIn(rule, line)
    if (error) return { error }
    const { tool, pattern, effect, set } = rule
    rules.push(Object.assign({ tool, pattern, effect, set }, rule))
  }
  return { value: rules.length > 0 ? rules : undefined }
}
