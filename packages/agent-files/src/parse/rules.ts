// Reads the ways that agent files limit tools into one shape.
import { argumentBan } from './arguments.ts'
import type { Document, Value } from './document.ts'
import { mcpNameOf, namesOf } from './extras.ts'
import { type Field, plain } from './keys.ts'
import { claudePatterns, opencodePatterns } from './patterns.ts'
import type { Lists, Rule } from './rule.ts'

const MAX_TOOL_NAME = 200
const MAX_RULES = 1000

const EFFECTS: [RegExp, Rule['effect']][] = [
  [/^(?:allow|true|yes|on)$/i, 'allow'],
  [/^(?:deny|false|no|off)$/i, 'deny'],
  [/^ask$/i, 'ask'],
]

function effectOf(value: Value | undefined, tool: string): Rule['effect'] {
  const effect = typeof value === 'string' && EFFECTS.find(([spelling]) => spelling.test(value.trim()))?.[1]
  if (!effect) throw new Error(`The rule for "${tool}" must be allow, ask, deny, true or false.`)
  return effect
}

function nameOf(value: Value | undefined): string {
  if (typeof value === 'string' && value.length <= MAX_TOOL_NAME) return value
  throw new Error(`Each tool must be a name of up to ${MAX_TOOL_NAME} characters, as in "tools: Read, Grep".`)
}

/** A name and its scope in brackets. Quotes of any kind, invisible marks and a full stop are no part of it. */
const LIST_ITEM = /([^\s,;，、"'`()\p{Pi}\p{Pf}\p{Cf}]+)(?:\s*\(([^)]*)\)?)?/gu
const EVERYTHING = /^(?:all|all tools|inherit)$/i
/** Name by name, `all except Write`, `*, !Write` and `Bash: git *` would grant what they are meant to withhold. */
const MORE_THAN_NAMES =
  /(?<![\w-])(?:except|excluding|but|not?|never|without)(?![\w-])|(?<![\w-])[!-]\w|[^\s,]\s+\*|\)/i

function namesIn(item: Value): string {
  const text = typeof item === 'string' ? item : nameOf(item ?? '')
  if (!MORE_THAN_NAMES.test(text.replaceAll(/\([^)]*\)?/g, ''))) return text.replace(EVERYTHING, '*')
  throw new Error(
    'Its tools are not a plain list of names. Put those to allow in "tools", others in "disallowedTools".',
  )
}

/** In Claude Code, a ban on reading or editing a path covers every tool that changes it. */
const ALSO_BANNED = new Map([
  ['read', ['edit', 'write']],
  ['edit', ['write']],
])

/** One of Claude Code's rules, such as `Bash(git diff:*)`. */
export function claudeRules(tool: string, scope: string, effect: Rule['effect']): Rule[] {
  if (scope === '*') return [{ tool, effect }]
  const rule = { tool, effect, patterns: claudePatterns(tool, scope, effect !== 'allow') }
  if (effect === 'allow') return [rule]
  const onArgument = argumentBan(tool, scope, effect)
  // `Bash(timeout:*)` can mean the argument or the command.
  if (onArgument) return scope === 'timeout:*' && rule.patterns.length > 0 ? [rule, onArgument] : [onArgument]
  const others = effect === 'ask' && plain(tool) === 'read' ? [] : (ALSO_BANNED.get(plain(tool)) ?? [])
  return [rule, ...others.map(other => ({ ...rule, tool: other }))]
}

/** Claude Code's `Read, Bash(git diff:*)`, on one line or as a YAML list. */
export const itemsOfList = (value: Value): { name: string; scope: string }[] =>
  itemsOf(value)
    .flatMap(item => [...namesIn(item).matchAll(LIST_ITEM)])
    .map(([, name, scope = '*']) => ({ name: nameOf(name).replace(/\.$/, ''), scope: scope.trim() }))

const listRules = (value: Value, effect: Rule['effect']): Rule[] =>
  itemsOfList(value).flatMap(({ name, scope }) => claudeRules(name, scope, effect))

/** Another format's list of tools. `translate` gives Claude Code's names for one of them. */
export function translatedList(value: Value | undefined, translate: (name: string) => string[]): Rule[] {
  if (value === undefined) return []
  // An item of a YAML list is one name, even if it holds a space.
  const names = Array.isArray(value)
    ? value.map(item => nameOf(namesIn(item)).trim())
    : itemsOfList(value).map(({ name, scope }) => (scope === '*' ? name : `${name}(${scope})`))
  const grants = names.flatMap((name): Rule[] => {
    const tools = translate(name)
    return tools.length > 0
      ? tools.map(tool => ({ tool, effect: 'allow' }))
      : [{ tool: name, effect: 'allow', isForeign: true }]
  })
  return [{ tool: '*', effect: 'deny' }, ...grants]
}

/** Adds to a list of tools those of the servers that the file names. */
export function withServers(list: Rule[], { fields }: Document): Rule[] {
  const servers = list.length > 0 ? namesOf(fields.get('mcpServers')) : []
  return [...list, ...servers.map((name): Rule => ({ tool: mcpNameOf(name, '*'), effect: 'allow' }))]
}

/** YAML splits `[Agent(a, b)]` at its comma. */
function itemsOf(value: Value): Value[] {
  if (!Array.isArray(value)) return [value]
  const isSplit = value.some(item => typeof item === 'string' && item.includes('(') && !item.includes(')'))
  return isSplit ? [value.map(nameOf).join(', ')] : value
}

function opencodeRule(tool: string, scope: Value, written: Value | undefined): Rule {
  const effect = effectOf(written, tool)
  if (typeof scope !== 'string') throw new Error(`Each pattern for "${tool}" must be text. Put it in quotes.`)
  return scope === '*'
    ? { tool, effect }
    : { tool, effect, patterns: opencodePatterns(tool, scope.trim(), effect !== 'allow') }
}

const OTHER_EDITORS = ['write', 'patch', 'applypatch', 'multiedit']

/**
 * opencode has one permission, `edit`, for every way to change a file. In `tools`, `write` and `patch` are other names
 * for it. Under `permission` they mean nothing, so there they can only narrow it. `named` has the map's keys.
 */
function withEditors(rule: Rule, named: ReadonlySet<string>, key: 'tools' | 'permission'): Rule[] {
  const name = plain(rule.tool)
  const isBan = rule.effect !== 'allow'
  const also = (...tools: string[]): Rule[] => tools.map(tool => ({ ...rule, tool }))
  if (name === 'edit') return key === 'tools' && !isBan && named.has('write') ? [rule] : [rule, ...also('write')]
  if (!OTHER_EDITORS.includes(name)) return [rule]
  if (key === 'tools' && ['write', 'patch'].includes(name)) return isBan ? also('edit', 'write') : [rule]
  const others = isBan ? ['edit', 'write'].filter(tool => tool !== name && !named.has(tool)) : []
  return [{ ...rule, set: 'write' }, ...also(...others)]
}

/** opencode's `{bash: false}`, `{bash: deny}` and `{bash: {'git *': allow}}`. */
function mapRules(map: Map<Value, Value>, key: 'tools' | 'permission'): Rule[] {
  const named = new Set([...map.keys()].map(name => plain(nameOf(name))))
  return [...map].flatMap(([name, value]) => {
    const tool = nameOf(name)
    // DSH lists folders with `glob`, so a rule on `list` must not undo one on `glob`.
    if (plain(tool) === 'list' && named.has('glob')) return []
    const scopes: [Value, Value][] = value instanceof Map ? [...value] : [['*', value]]
    return scopes.flatMap(([scope, effect]) => withEditors(opencodeRule(tool, scope, effect), named, key))
  })
}

function toolsRules(value: Value, document: Document): Rule[] {
  return value instanceof Map && value.size > 0
    ? mapRules(value, 'tools')
    : withServers([{ tool: '*', effect: 'deny' }, ...listRules(value instanceof Map ? [] : value, 'allow')], document)
}

function permissionRules(value: Value): Rule[] {
  if (value instanceof Map) return mapRules(value, 'permission')
  if (!value) throw new Error('"permission" is empty. Indent its rules under it, or remove it.')
  if (!Array.isArray(value)) return [{ tool: '*', effect: effectOf(value, '*') }]
  return value.flatMap(rule => {
    if (!(rule instanceof Map)) throw new Error('Each of "permissions" needs an action, a resource and an effect.')
    const tool = nameOf(rule.get('action'))
    return withEditors(opencodeRule(tool, rule.get('resource') ?? '*', rule.get('effect')), new Set(), 'permission')
  })
}

const READERS: [Field, (value: Value, document: Document) => Rule[]][] = [
  ['tools', toolsRules],
  ['allowedTools', toolsRules],
  ['disallowedTools', value => listRules(value, 'deny')],
  ['permission', permissionRules],
  ['permissions', permissionRules],
]

/** The rules at the top of an opencode config. Throws on one that cannot be read. */
export function readSharedRules(config: Map<Value, Value>): Rule[] {
  const tools = config.get('tools') ?? new Map<Value, Value>()
  if (!(tools instanceof Map)) throw new Error('"tools" must map each tool to true or false.')
  const permissions = [config.get('permission'), config.get('permissions')]
  return [...mapRules(tools, 'tools'), ...permissions.flatMap(value => (value ? permissionRules(value) : []))]
}

/** One list for each key that limits tools. Throws on a limit that cannot be read. */
export function readRules(document: Document): Lists {
  const { fields } = document
  const given = READERS.filter(([field]) => fields.has(field))
  return new Map(given.map(([field, read]) => [field, read(fields.get(field) ?? null, document)]))
}

/** Throws if there are too many, or if one of them would ban nothing. */
export function checkRules(rules: readonly Rule[]): void {
  if (rules.length > MAX_RULES) throw new Error(`It has over ${MAX_RULES} tool rules. Use names that end in "*".`)
  // A ban on `Write|Edit` would ban neither.
  const idle = rules.find(({ tool, effect }) => effect !== 'allow' && !/^[\w*][\w*?.-]*$/.test(tool))
  if (idle) throw new Error(`It bans "${idle.tool}", which is not a tool's name. Name each tool by itself.`)
}
