// What a template's `toolRules` say of one call.
import { homedir } from 'node:os'
import { posix } from 'node:path'
import type { ToolRule } from '@dsh-subagent-suite/mapping-store'
import { DETOURS, matchesTool } from './filter.ts'
import { matchesWildcard, mayMatchWildcard } from './wildcard.ts'

type Effect = ToolRule['effect']

/** One thing that a call touches. */
export type Subject =
  /** `text` is relative to the child's folder. Both have forward slashes. */
  | { kind: 'path'; text: string; absolute: string }
  /** A template, a skill or an address. */
  | { kind: 'name' | 'url'; text: string }
  /** Files that a command names only when it runs. */
  | { kind: 'unknown-path'; text: string }
  /** A grant of any of its forms covers a command. An `alias` is another reading, which can only count against it. */
  | { kind: 'command' | 'alias'; text: string; forms: readonly Form[]; isHarmless?: boolean; hint?: string }
  /**
   * A `line` is for patterns such as `curl * | sh`, and too can only count against the call. `syntax` is what no
   * pattern can allow, such as a redirection. A `hint` says how to do without it.
   */
  | { kind: 'line' | 'syntax'; text: string; hint?: string }

/** A command's words, up to the first that is `unknown` until the line runs. */
export interface Form {
  text: string
  unknown?: string
}

/** Only rules without a pattern apply to this. */
export const ANY_CALL: readonly Subject[] = [{ kind: 'syntax', text: '' }]

/** The tools whose rules may have a pattern, and the argument that it is matched against. */
export const PATTERN_ARGUMENTS: Readonly<Record<string, string>> = {
  bash: 'command',
  read: 'file_path',
  write: 'file_path',
  edit: 'file_path',
  subagent: 'template',
  skill: 'name',
  web_fetch: 'url',
}

const EFFECTS: Effect[] = ['allow', 'ask', 'deny']

/** Above 0 if `a` is stricter than `b`. */
export const compareEffects = (a: Effect, b: Effect): number => EFFECTS.indexOf(a) - EFFECTS.indexOf(b)

/** A rule on an argument's value counts only once `rulesForCall` has matched it. */
export const rulesOn = (rules: readonly ToolRule[], tool: string): ToolRule[] =>
  rules.filter(rule => matchesTool([rule.tool], tool) && !(rule.argument && rule.pattern))

export const restricts = (rules: readonly ToolRule[], tool: string): boolean =>
  rulesOn(rules, tool).some(({ effect }) => effect !== 'allow')

/** Where a tool is called by another name, rules on either name apply to it. */
export const rulesUnderName = (rules: readonly ToolRule[], called: string, tool: string): ToolRule[] =>
  rules.map(rule => (matchesTool([rule.tool], called) ? { ...rule, tool } : rule))

/** The rules, in which one that matches an argument of this call has become a rule on the whole call. */
export function rulesForCall(rules: readonly ToolRule[], tool: string, args: Record<string, unknown>): ToolRule[] {
  return rules.map(rule => {
    const { argument, pattern } = rule
    const value = argument && matchesTool([rule.tool], tool) ? args[argument] : undefined
    if (pattern === undefined || value === undefined || value === null) return rule
    const text = typeof value === 'string' ? value.trim() : JSON.stringify(value)
    return matchesWildcard(pattern.toLowerCase(), text.toLowerCase()) ? { ...rule, tool, pattern: undefined } : rule
  })
}

/** A ban on certain commands, paths or values. One on everything only says what the child's own job is. */
const bansSomething = ({ effect, pattern, argument }: ToolRule): boolean =>
  effect !== 'allow' && pattern !== undefined && (argument !== undefined || !/^\*+$/.test(pattern))

/** What a child's own children are held to: its bans, with the exceptions to them, in sets of their own. */
export function rulesPassedOn(rules: readonly ToolRule[]): ToolRule[] {
  return [...Map.groupBy(rules, rule => rule.set)].flatMap(([name = '', set]) => {
    const banned = new Set<string>()
    return set.flatMap(rule => {
      if (bansSomething(rule)) banned.add(rule.tool)
      const tools = rule.effect === 'allow' ? [...banned].filter(tool => matchesTool([rule.tool], tool)) : []
      return (bansSomething(rule) ? [rule.tool] : tools).map(tool => ({ ...rule, tool, set: `parent/${name}` }))
    })
  })
}

/** Whether this tool would get round the rules on another. DSH's own subagents get round every ban. */
export const isDetour = (rules: readonly ToolRule[], name: string): boolean =>
  Object.entries(DETOURS).some(
    ([tool, detours]) =>
      matchesTool(detours, name) &&
      rules.some(rule => {
        const isOnTool = rule.effect !== 'allow' && matchesTool([rule.tool], tool)
        return (isOnTool || (tool === 'subagent' && bansSomething(rule))) && !matchesTool([rule.tool], name)
      }),
  )

/** `git diff *` also matches `git diff`. */
const matchesWords = (pattern: string, text: string): boolean =>
  matchesWildcard(pattern, text) || (pattern.endsWith(' *') && matchesWildcard(pattern.slice(0, -2), text))

function matchesPath(written: string, isBan: boolean, relative: string, absolute: string): boolean {
  const pattern = written.replace(/^\.\//, '').replace(/^(?:~|\$HOME)(?=\/|$)/, () => homedir().replaceAll('\\', '/'))
  const isAbsolute = /^(?:[A-Za-z]:)?\//.test(pattern)
  // On Windows, a path on another drive has no relative form.
  const isOutside = relative.startsWith('../') || relative === absolute
  if (!isBan) {
    if (isAbsolute) return matchesWildcard(pattern, absolute, 'path')
    return isOutside === pattern.startsWith('../') && matchesWildcard(pattern, relative, 'path')
  }
  // Outside the child's folder a ban starts anywhere, so that a child in a worktree is kept from the project's file too.
  const anywhere = isOutside && !isAbsolute ? `**/${pattern}` : pattern
  // Some file systems ignore case.
  const bans = (ban: string, path: string): boolean => matchesWildcard(ban.toLowerCase(), path.toLowerCase(), 'path')
  return bans(anywhere, relative) || bans(pattern, absolute)
}

/** In a grant only a leading `*.` spans dots, or `example.*` would grant `example.anybody.com`. */
function matchesHost(written: string, isBan: boolean, hostname: string): boolean {
  const asPath = (name: string): string => name.trim().toLowerCase().replace(/\.$/, '').replaceAll('.', '/')
  const [pattern, host] = [asPath(written), asPath(hostname)]
  if (isBan || pattern === '*') return matchesWildcard(pattern, host)
  return matchesWildcard(pattern.replace(/^\*\//, '*/**/'), host, 'path')
}

/** A command's words come without their quotes. */
const unquoted = (pattern: string): string => pattern.replaceAll(/["']/g, '')

/** With these `find` changes files or runs a program, so `find *` does not grant them. */
const FIND_ACTIONS = / -(?:delete|exec|fls|fprint|ok)/g

function grantsCommand(pattern: string, { text, unknown }: Form): boolean {
  const actions = pattern.startsWith('find') ? (text.match(FIND_ACTIONS) ?? []) : []
  if (actions.some(action => !pattern.includes(action))) return false
  return (unknown === undefined || pattern.endsWith('*')) && matchesWords(pattern, text)
}

function bansCommand(pattern: string, { text, unknown }: Form): boolean {
  if (matchesWords(pattern, text)) return true
  // A ban on a pipeline is for the whole line.
  return unknown !== undefined && !spansCommands(pattern) && mayMatchWildcard(pattern, text && `${text} `)
}

/** If a ban applies only because of what a word could turn out to be, that word. */
export const doubtfulWord = (pattern: string, forms: readonly Form[]): string | undefined =>
  forms.some(({ text }) => matchesWords(unquoted(pattern), text)) ? undefined : forms.at(-1)?.unknown

/** Where a subject is not fully known, a ban applies if it may match, and a grant only if it must. */
function applies({ pattern, effect, folder }: ToolRule, subject: Subject): boolean {
  const { kind, text } = subject
  const isBan = effect !== 'allow'
  if (pattern === undefined) return !isBan || (kind !== 'alias' && kind !== 'line')
  if (subject.kind === 'path')
    return matchesPath(
      pattern,
      isBan,
      folder && text !== subject.absolute ? posix.join(folder, text) : text,
      subject.absolute,
    )
  if (kind === 'unknown-path') return isBan
  if ('forms' in subject)
    return subject.forms.some(form => (isBan ? bansCommand : grantsCommand)(unquoted(pattern), form))
  if (kind === 'line') return spansCommands(pattern) && matchesWords(pattern, text)
  if (kind === 'name') return matchesWords(pattern.toLowerCase(), text.trim().toLowerCase())
  if (kind !== 'url') return false
  const url = new URL(text)
  return pattern.startsWith('domain:')
    ? matchesHost(pattern.slice('domain:'.length), isBan, url.hostname)
    : matchesWildcard(pattern, url.href)
}

const spansCommands = (pattern: string): boolean => /[|;&<>]/.test(pattern)

export interface Verdict {
  effect: Effect
  /** What decided it. `tool` is the one whose rules were asked. */
  subject?: Subject
  rule?: ToolRule
  tool?: string
}

export const ALLOWED: Verdict = { effect: 'allow' }

/** The strictest verdict. Among equally strict ones, the first wins. */
export const strictest = (verdicts: readonly Verdict[]): Verdict =>
  verdicts.reduce((a, b) => (compareEffects(b.effect, a.effect) > 0 ? b : a), ALLOWED)

/** The last rule that applies. An allow list, which is a ban on everything and then grants, spares harmless commands. */
function decidingRule(set: readonly ToolRule[], subject: Subject): ToolRule | undefined {
  const at = set.findLastIndex(rule => applies(rule, subject))
  const rule = set[at]
  if (!rule || rule.pattern || rule.argument || !('isHarmless' in subject && subject.isHarmless)) return rule
  return set.slice(at).some(({ effect }) => effect === 'allow') ? undefined : rule
}

/** Within a set the last rule that applies decides. Among sets and subjects the strictest does. */
export function judge(rules: readonly ToolRule[], tool: string, subjects: readonly Subject[]): Verdict {
  // A ban on the command `*` opens an allow list as one without a pattern does.
  const relevant = rulesOn(rules, tool).map(rule =>
    tool === 'bash' && rule.pattern === '*' && rule.effect !== 'allow' ? { ...rule, pattern: undefined } : rule,
  )
  const verdicts = [...Map.groupBy(relevant, rule => rule.set).values()].flatMap(set =>
    subjects.map((subject): Verdict => {
      const rule = decidingRule(set, subject)
      return rule ? { effect: rule.effect, subject, rule, tool } : ALLOWED
    }),
  )
  return strictest(verdicts)
}

/** What the rules on `tool` say when `caller` does its work. A rule such as `*` covers the caller itself, or was lifted for it. */
export function judgeThrough(
  caller: string,
  rules: readonly ToolRule[],
  tool: string,
  subjects: readonly Subject[],
): Verdict {
  const others = rules.filter(rule => rule.effect === 'allow' || !matchesTool([rule.tool], caller))
  return judge(others, tool, subjects)
}

/** The rule that denies a delegation with these arguments, if any. `toolName` is what the `subagent` tool is called. */
export function banOnDelegation(
  rules: readonly ToolRule[],
  toolName: string,
  args: { template: string; [argument: string]: unknown },
): ToolRule | undefined {
  const matched = rulesForCall(rulesUnderName(rules, toolName, 'subagent'), 'subagent', args)
  const { effect, rule } = judge(matched, 'subagent', [{ kind: 'name', text: args.template }])
  return effect === 'deny' ? rule : undefined
}

export const mayStart = (rules: readonly ToolRule[], templateId: string): boolean =>
  judge(rules, 'subagent', [{ kind: 'name', text: templateId }]).effect !== 'deny'
