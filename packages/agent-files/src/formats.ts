// Tells a file's format by its path. The content cannot: `edit` grants more in Copilot's list than in Claude Code's.
import { basename, dirname, parse as parsePath, resolve } from 'node:path'
import { expandHomePath } from '@dsh-subagent-suite/host/storage'
import { claudeHome, codexHome } from './homes.ts'

/** `markdown` is what Claude Code, opencode and Cursor share. */
export type Format =
  | 'markdown'
  | 'copilot'
  | 'gemini'
  | 'codex'
  | 'codex-config'
  | 'opencode-config'
  | 'claude-settings'
  | 'claude-plugins'

const isIn = (path: string, folderName: string, home: string): boolean =>
  basename(dirname(path)) === folderName || dirname(path) === resolve(expandHomePath(home))

export function formatOf(path: string): Format {
  const name = basename(path).toLowerCase()
  if (name === 'installed_plugins.json') return 'claude-plugins'
  if (/^(?:managed-)?settings(?:\.local)?\.json$/.test(name)) return 'claude-settings'
  if (/\.jsonc?$/.test(name)) return 'opencode-config'
  if (name === 'config.toml' && isIn(path, '.codex', codexHome())) return 'codex-config'
  if (name.endsWith('.toml')) return 'codex'
  const [, owner] = /.*[\\/]\.?(github|copilot|gemini|claude|opencode|cursor)[\\/]agents?[\\/]/.exec(path) ?? []
  if (owner === 'gemini') return owner
  return (owner ? ['github', 'copilot'].includes(owner) : name.endsWith('.agent.md')) ? 'copilot' : 'markdown'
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
