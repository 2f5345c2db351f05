// Codex's `.codex/agents/*.toml`. Its keys are put into the words of the other formats.
import { parse, TomlError } from 'smol-toml'
import { type Agent, toAgent, withSpawnNotes } from './agent.ts'
import type { Value } from './document.ts'
import { limitsOfServers, mcpNameOf } from './extras.ts'
import { documentOf } from './frontmatter.ts'
import { readRules } from './rules.ts'

type Table = Record<string, unknown>

const SANDBOXES = ['read-only', 'workspace-write', 'danger-full-access']
const SEARCHES = ['disabled', 'cached', 'indexed', 'live']
/** The features that a file can switch off, and their tools. */
const FEATURES = { shell_tool: 'Bash', multi_agent: 'Agent' }

export const tableOf = (value: unknown): Table => Object(value) as Table

/** Taking `"false"` for on would keep a tool that the file means to take away. */
function isOff(key: string, { [key]: value = true }: Table): boolean {
  if (typeof value !== 'boolean') throw new Error(`"${key}" must be true or false, without quotes.`)
  return !value
}

function valueOf(value: unknown): Value {
  if (Array.isArray(value)) return value.map(valueOf)
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return String(value)
  return value ? new Map(Object.entries(value).map(([key, each]) => [key, valueOf(each)])) : null
}

/** `path` names the file in an error, if it is not the one that the error is reported on. */
export function readToml(text: string, path?: string): Table {
  try {
    return parse(text)
  } catch (cause) {
    if (!(cause instanceof TomlError)) throw cause
    const [reason] = cause.message.replace('Invalid TOML document: ', '').split('\n')
    throw new Error(`Line ${cause.line}${path ? ` of ${path}` : ''} is not valid TOML: ${reason}.`, { cause })
  }
}

/** Throws an error that names the cause. */
export function parseCodexAgent(fileName: string, text: string): Agent {
  const table = readToml(text)
  if (table.developer_instructions === undefined) throw new Error('It has no "developer_instructions". Add them.')
  return toCodexAgent(fileName, table)
}

/** Throws an error that names the cause. */
export function toCodexAgent(fileName: string, table: Table): Agent {
  const {
    developer_instructions: body = '',
    model_reasoning_effort: effort,
    sandbox_mode: sandbox = 'danger-full-access',
    approval_policy: approval,
    default_permissions: profile,
    web_search: search = 'live',
    mcp_servers: serverTable,
    features,
    name,
    description,
    model,
    hooks,
    ...others
  } = table
  if (typeof body !== 'string') throw new Error('Its "developer_instructions" must be text.')
  if (!SANDBOXES.includes(sandbox as string)) throw new Error(`"sandbox_mode" must be one of ${SANDBOXES.join(', ')}.`)
  if (!SEARCHES.includes(search as string)) throw new Error(`"web_search" must be one of ${SEARCHES.join(', ')}.`)

  const servers = Object.entries(tableOf(serverTable)).map(([server, each]) => [server, tableOf(each)] as const)
  const banned = [
    ...(search === 'disabled' ? ['WebSearch', 'WebFetch'] : []),
    ...Object.entries(FEATURES).flatMap(([feature, tool]) => (isOff(feature, tableOf(features)) ? tool : [])),
    ...servers.flatMap(([server, each]) => (isOff('enabled', each) ? mcpNameOf(server, '*') : [])),
  ]
  const fields = {
    name,
    description,
    model,
    effort,
    hooks,
    disallowedTools: banned,
    mcpServers: servers.flatMap(([server, each]) => (isOff('enabled', each) ? [] : server)),
    ...(approval === 'untrusted' && { permission: { bash: 'ask' } }),
  }
  const document = documentOf([...(valueOf(fields) as Map<Value, Value>)], body.trim().replaceAll('\r\n', '\n'))
  const ofServers = limitsOfServers(valueOf(serverTable), 'enabled_tools', 'disabled_tools')
  const agent = toAgent(fileName, document, readRules(document).set('mcp_servers', ofServers))

  const unknownFeatures = Object.keys(tableOf(features)).filter(feature => !Object.hasOwn(FEATURES, feature))
  const ignored = [
    ...Object.keys(others).filter(key => key !== 'nickname_candidates'),
    ...unknownFeatures.map(feature => `features.${feature}`),
    ...(approval === undefined || approval === 'untrusted' ? [] : ['approval_policy']),
  ]
  const limits = profile === undefined ? [] : ['DSH cannot apply "default_permissions", so it is read-only.']
  const isReadOnly = sandbox === 'read-only' || profile !== undefined
  return {
    ...withSpawnNotes(agent, limits),
    template: {
      ...(sandbox === 'workspace-write' && { permission: sandbox }),
      ...agent.template,
      ...(isReadOnly && { permission: 'read-only' }),
    },
    ignored,
  }
}
