// Tells a file's format by its path. The content cannot: `edit` grants more in Copilot's list than in Claude Code's.
import { basename, dirname, parse as parsePath, resolve, sep } from 'node:path'
import { expandHomePath } from '@dsh-subagent-suite/kit/storage'
import { claudeHome, codexHome, copilotHome } from './homes.ts'

/** `markdown` is what Claude Code, opencode and Cursor share. */
export type Format =
  | 'markdown'
  | 'copilot'
  | 'gemini'
  | 'gemini-settings'
  | 'gemini-policy'
  | 'codex'
  | 'codex-config'
  | 'opencode-config'
  | 'claude-settings'
  | 'claude-plugins'

/** The innermost folder counts. Without its dot, `github/agents` is only where somebody keeps a project. */
const OWNER = /.*[\\/]\.(github|copilot|gemini|claude|opencode|cursor|dsh)[\\/]agents?[\\/]/

const GEMINI_LIMITS = /[\\/](?:\.gemini|gemini-cli|GeminiCli)[\\/](?:settings\.json|policies[\\/][^\\/]+\.toml)$/

const isIn = (path: string, folderName: string, home: string): boolean =>
  basename(dirname(path)) === folderName || dirname(path) === resolve(expandHomePath(home))

export function formatOf(path: string): Format {
  const name = basename(path).toLowerCase()
  if (GEMINI_LIMITS.test(path)) return name.endsWith('.toml') ? 'gemini-policy' : 'gemini-settings'
  if (name === 'installed_plugins.json') return 'claude-plugins'
  if (/^(?:managed-)?settings(?:\.local)?\.json$/.test(name)) return 'claude-settings'
  if (/\.jsonc?$/.test(name)) return 'opencode-config'
  if (name === 'config.toml' && isIn(path, '.codex', codexHome())) return 'codex-config'
  if (name.endsWith('.toml')) return 'codex'
  const isCopilots = path.startsWith(resolve(expandHomePath(copilotHome()), 'agents') + sep)
  const [, owner = isCopilots ? 'copilot' : undefined] = OWNER.exec(path) ?? []
  if (owner === 'gemini') return owner
  return (owner && owner !== 'dsh' ? ['github', 'copilot'].includes(owner) : name.endsWith('.agent.md'))
    ? 'copilot'
    : 'markdown'
}

/** A config is no agent itself, so its file's name is no id. */
export const isConfig = (path: string): boolean => !['markdown', 'copilot', 'gemini', 'codex'].includes(formatOf(path))

export const isClaudeFolder = (path: string): boolean =>
  basename(path) === 'agents' && isIn(path, '.claude', claudeHome())

export const isOpencodeFolder = (path: string): boolean => /[\\/]\.?opencode[\\/]agents?$/.test(path)

/** The id of a file that gives itself no name. */
export function stemOf(path: string): string {
  const { name } = parsePath(path)
  return formatOf(path) === 'copilot' ? name.replace(/\.agent$/i, '') : name
}
