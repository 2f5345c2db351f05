// Where each tool keeps the user's files. A path may start with `~`.
import { join } from 'node:path'

export const claudeHome = (): string => process.env.CLAUDE_CONFIG_DIR || '~/.claude'
export const codexHome = (): string => process.env.CODEX_HOME || '~/.codex'
export const copilotHome = (): string => process.env.COPILOT_HOME || '~/.copilot'
export const geminiHome = (): string => join(process.env.GEMINI_CLI_HOME || '~', '.gemini')
export const opencodeHome = (): string => join(process.env.XDG_CONFIG_HOME || '~/.config', 'opencode')
