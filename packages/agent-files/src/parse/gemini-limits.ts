// Gemini CLI's `settings.json` and policy files, which limit its agents.
import type { GeminiLimits, PolicyRule } from './agent-file.ts'
import { readToml, tableOf } from './codex.ts'
import { mcpNameOf } from './extras.ts'
import { translate } from './gemini.ts'
import { mapAt, readJson } from './json.ts'
import type { Rule } from './rule.ts'

type Effect = Rule['effect']

const DECISIONS = new Map<unknown, Effect>([
  ['allow', 'allow'],
  ['ask_user', 'ask'],
  ['deny', 'deny'],
])

function listOf(value: unknown, key: string): string[] {
  const items = [value ?? []].flat()
  if (items.every(item => typeof item === 'string')) return items.map(item => item.trim())
  throw new Error(`"${key}" must be a name, or a list of names.`)
}

const onCommand = (prefix: string, effect: Effect): Rule => ({
  tool: 'Bash',
  effect,
  patterns: [effect === 'allow' ? `${prefix} *` : `${prefix}*`],
})

/** A condition that DSH cannot check grants nothing, and a ban with one covers the whole tool. */
const unchecked = (tool: string, effect: Effect): Rule => ({ tool, effect, ...(effect !== 'ask' && { patterns: [] }) })

/** `read_file`, `mcp_server_*` or `run_shell_command(git)`. */
function rulesOn(written: string, effect: Effect): Rule[] {
  const [, name = written, argument] = /^([\w-]+)\((.*)\)$/s.exec(written) ?? []
  if (name.startsWith('mcp_*_')) return [unchecked('mcp__*', effect)]
  return translate(name).map(tool => {
    if (argument === undefined) return { tool, effect }
    return tool === 'Bash' ? onCommand(argument, effect) : unchecked(tool, effect)
  })
}

/** Throws an error that names the cause. */
export function parseGeminiSettings(text: string): GeminiLimits {
  const settings = readJson(text)
  const rulesAt = (section: string, key: string, effect: 'allow' | 'deny'): Rule[] => {
    const value = mapAt(settings, section).get(key) ?? undefined
    const isOfServers = section === 'mcp'
    const rules = listOf(value, `${section}.${key}`).flatMap(name =>
      isOfServers ? { tool: mcpNameOf(name, '*'), effect } : rulesOn(name, effect),
    )
    return value && effect === 'allow' ? [{ tool: isOfServers ? 'mcp__*' : '*', effect: 'deny' }, ...rules] : rules
  }
  const switches = [...mapAt(mapAt(settings, 'agents'), 'overrides')].flatMap(([name, each]) =>
    each instanceof Map && each.has('enabled') ? [[name as string, each.get('enabled') === 'true'] as const] : [],
  )
  return {
    kind: 'gemini-limits',
    lists: [
      [...rulesAt('tools', 'core', 'allow'), ...rulesAt('tools', 'exclude', 'deny')],
      [...rulesAt('mcp', 'allowed', 'allow'), ...rulesAt('mcp', 'excluded', 'deny')],
    ],
    policy: [],
    enabledAgents: new Map(switches),
  }
}

function rulesOfPolicy(written: Record<string, unknown>, effect: Effect): Rule[] {
  const [server] = listOf(written.mcpName, 'mcpName')
  const prefixes = listOf(written.commandPrefix, 'commandPrefix')
  const isOnShell = prefixes.length > 0 || written.commandRegex !== undefined
  const rules = listOf(isOnShell ? 'run_shell_command' : (written.toolName ?? '*'), 'toolName').flatMap(name => {
    if (server === undefined) return rulesOn(name, effect)
    return server === '*'
      ? rulesOn(name === '*' ? 'mcp_*' : `mcp_*_${name}`, effect)
      : { tool: mcpNameOf(server, name), effect }
  })
  const hasCondition = (written.argsPattern ?? written.commandRegex ?? written.toolAnnotations) !== undefined
  if (hasCondition && (prefixes.length === 0 || effect === 'allow'))
    return rules.map(({ tool }) => unchecked(tool, effect))
  return isOnShell ? prefixes.map(prefix => onCommand(prefix, effect)) : rules
}

/** Throws an error that names the cause. */
export function parseGeminiPolicy(text: string): GeminiLimits {
  const policy = [readToml(text).rule ?? []].flat().flatMap((each): PolicyRule[] => {
    const written = tableOf(each)
    const { decision, priority = 0, interactive } = written
    const effect = DECISIONS.get(decision)
    if (!effect) throw new Error('Each "decision" must be allow, deny or ask_user.')
    if (typeof priority !== 'number') throw new Error('Each "priority" must be a number.')
    const modes = listOf(written.modes, 'modes')
    if (interactive === false || (modes.length > 0 && !modes.includes('default'))) return []
    const [agent] = listOf(written.subagent, 'subagent')
    return rulesOfPolicy(written, effect).map(rule => ({ rule, priority, agent }))
  })
  return { kind: 'gemini-limits', lists: [], policy, enabledAgents: new Map() }
}
