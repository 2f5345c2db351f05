// Reads an agent again under what its own tool would add: built-in rules, configs and settings.
import { basename, dirname, relative, sep } from 'node:path'
import { expandHomePath } from '@dsh-subagent-suite/kit/storage'
import { formatOf, isClaudeFolder, isOpencodeFolder } from './formats.ts'
import { claudeHome } from './homes.ts'
import type { AgentFile } from './parse/agent-file.ts'
import type { Agent } from './parse/agent.ts'
import { type Anchor, asInClaudeCode, settingsRules } from './parse/claude-rules.ts'
import { without } from './parse/document.ts'
import { asInGemini } from './parse/gemini.ts'
import { asInOpencode } from './parse/opencode-rules.ts'
import type { Entry, FoundFile } from './shelf.ts'

export interface Surroundings {
  /** The session's directory, and the root of its repository. */
  project?: { directory: string; root: string }
  /** Claude Code's, the one that wins first. */
  settings: readonly FoundFile[]
  /** Gemini CLI's settings and policies, the one that wins first. */
  geminiLimits: readonly FoundFile[]
  /** opencode's, the one that wins first. */
  configs: readonly FoundFile[]
}

export const isOpencodes = ({ path, shelf }: Entry): boolean =>
  formatOf(path) === 'opencode-config' || (formatOf(path) === 'markdown' && isOpencodeFolder(shelf.path ?? ''))

const isClaudes = ({ path, shelf }: Entry): boolean =>
  formatOf(path) === 'markdown' && (shelf.plugin !== undefined || isClaudeFolder(shelf.path ?? ''))

const UNGUARDED = "The PreToolUse hooks of Claude Code's settings do not run for it. Put bans in permissions.deny."

const slashed = (path: string): string => path.replaceAll(sep, '/')

function loaded<Kind extends AgentFile['kind']>({ path, file }: FoundFile, kind: Kind): AgentFile & { kind: Kind } {
  if (file.kind === kind) return file as AgentFile & { kind: Kind }
  const cause = file.kind === 'broken' ? ` ${file.cause}` : ''
  throw new Error(`It may be limited by ${path}, which is not loaded. Mend that file.${cause}`)
}

/** `/docs` starts at the user's settings, at the project of shared settings, and otherwise at the session's directory. */
function anchorOf(path: string, { project }: Surroundings): Anchor {
  if (dirname(path) === expandHomePath(claudeHome())) return { root: slashed(dirname(path)) }
  const isShared = project && basename(path) === 'settings.json'
  return isShared ? { folder: slashed(relative(dirname(dirname(path)), project.directory)) } : {}
}

/** Claude Code fills in a plugin's folder, and gives a plugin's agent none of the servers that it asks for. */
function inPlugin(agent: Agent, root: string): Agent {
  const body = agent.document.body.replaceAll('${CLAUDE_PLUGIN_ROOT}', () => root)
  const ignored = [...agent.document.ignored, ...(agent.mcpServers.length > 0 ? ['mcpServers'] : [])]
  return { ...agent, document: { ...without(agent.document, 'mcpServers'), body, ignored } }
}

/** Throws if a file that may limit the agent cannot be read. */
export function surround(id: string, agent: Agent, entry: Entry, surroundings: Surroundings): Agent {
  const { project, settings, configs, geminiLimits } = surroundings
  if (formatOf(entry.path) === 'gemini') {
    const folders = [...Map.groupBy(geminiLimits, ({ path }) => dirname(path)).values()]
    return asInGemini(
      agent,
      folders.map(files => files.map(each => loaded(each, 'gemini-limits'))),
    )
  }
  if (isOpencodes(entry)) {
    const shared = configs.toReversed().flatMap(config => loaded(config, 'opencode-config').rules)
    return asInOpencode(id, agent, shared, project ? slashed(relative(project.root, project.directory)) : '')
  }
  if (!isClaudes(entry)) return agent
  const { plugin } = entry.shelf
  const bans = settings.map(each =>
    settingsRules(loaded(each, 'claude-settings').bans, anchorOf(each.path, surroundings)),
  )
  const result = asInClaudeCode(plugin ? inPlugin(agent, plugin.root) : agent, bans)
  const hasGuards = settings.some(each => loaded(each, 'claude-settings').hasGuards)
  return hasGuards ? { ...result, notes: [...result.notes, UNGUARDED] } : result
}
