// The keys that attach something to an agent: hooks, MCP servers and skills. No program in them is ever run.
import type { Value } from './document.ts'
import type { Rule } from './rule.ts'

/** The events whose hooks can refuse a tool call. */
const GUARDS = /^(?:PreToolUse|PermissionRequest)$/i

const itemsOf = (value: Value | undefined): Value[] => (Array.isArray(value) ? value : value ? [value] : [])

/** A matcher is a regular expression. Past a plain name, it is taken to match every tool that starts as it does. */
function toolsMatching(matcher: Value | undefined): string[] {
  if (typeof matcher !== 'string' || matcher.trim() === '') return ['*']
  // What follows a group that may be left out, as in `(Notebook)?Edit`, can start a name too.
  if (/\)[?*{]/.test(matcher)) return ['*']
  return matcher.split(/[|,]/).map(branch => {
    const text = branch.trim().replace(/^\^?\(?|\)?\$?$/g, '')
    const start = /^[\w-]*/.exec(text)?.[0] ?? ''
    if (start && start === text) return text
    return `${/[?*{]/.test(text.charAt(start.length)) ? start.slice(0, -1) : start}*`
  })
}

export interface Hooks {
  /** The tools that a hook could have refused, in the file's own names. */
  guarded: string[]
  otherEvents: string[]
}

export function readHooks(value: Value | undefined): Hooks {
  if (!value) return { guarded: [], otherEvents: [] }
  if (!(value instanceof Map)) throw new Error('"hooks" must map each event, such as PreToolUse, to its hooks.')
  const events = [...value.keys()].filter(event => typeof event === 'string')
  const guarded = events
    .filter(event => GUARDS.test(event))
    .flatMap(event => itemsOf(value.get(event)))
    .flatMap(entry => toolsMatching(entry instanceof Map ? entry.get('matcher') : undefined))
  return { guarded: [...new Set(guarded)], otherEvents: events.filter(event => !GUARDS.test(event)) }
}

/** From `a, b`, a list of names, or maps from a name to its definition. */
export function namesOf(value: Value | undefined): string[] {
  const names = itemsOf(value).flatMap(item => (item instanceof Map ? [...item.keys()] : item))
  return [...new Set(names.flatMap(name => (typeof name === 'string' ? (name.match(/[^\s,]+/g) ?? []) : [])))]
}

/** DSH's name for a server's tool. With `*`, for all of them. */
export const mcpNameOf = (server: string, tool: string): string =>
  `mcp__${server.replaceAll(/[^\w-]/g, '_')}__${tool.replaceAll(/[^\w*-]/g, '_')}`

/** The rules from each server's own lists of tools, which each format keeps under keys of its own. */
export function limitsOfServers(servers: Value | undefined, onlyKey: string, exceptKey?: string): Rule[] {
  const entries = itemsOf(servers).flatMap(item => (item instanceof Map ? [...item] : []))
  return entries.flatMap(([server, settings]) => {
    if (typeof server !== 'string' || !(settings instanceof Map)) return []
    const rulesFor = (key: string, effect: Rule['effect']): Rule[] => {
      const tools = settings.get(key)
      if (tools instanceof Map) throw new Error(`"${key}" of server "${server}" must be a list.`)
      return namesOf(tools).map(tool => ({ tool: mcpNameOf(server, tool), effect }))
    }
    const others: Rule[] = settings.has(onlyKey) ? [{ tool: mcpNameOf(server, '*'), effect: 'deny' }] : []
    return [...others, ...rulesFor(onlyKey, 'allow'), ...(exceptKey ? rulesFor(exceptKey, 'deny') : [])]
  })
}
