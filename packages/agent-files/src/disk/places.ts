import { existsSync } from 'node:fs'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import { expandHomePath } from '@dsh-subagent-suite/kit/storage'
import { claudeHome, geminiHome } from '../homes.ts'
import type { Shelf } from '../shelf.ts'

const MANAGED_SETTINGS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
}

const GEMINI_SYSTEM: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/GeminiCli',
  win32: 'C:\\ProgramData\\gemini-cli',
}

/** The directory and those above it in its git repository, nearest first. Outside a repository, only itself. */
export function projectLevels(directory: string): string[] {
  const levels = [directory]
  for (let level = directory; !existsSync(join(level, '.git')); levels.push(level)) {
    if (dirname(level) === level) return [directory]
    level = dirname(level)
  }
  return levels
}

/** The folders to read for a session's directory, the project's before the user's. */
export function placesFor(directory: string | undefined, configured: string[]): Map<string, Shelf['origin']> {
  const paths = configured.map(expandHomePath)
  const user = paths.filter(isAbsolute).map(path => resolve(path))
  const relative = paths.filter(path => !isAbsolute(path))
  const levels = directory === undefined ? [] : projectLevels(resolve(directory))
  const project = levels.flatMap(level => relative.map(path => resolve(level, path)))
  return new Map([...project, ...user].map(path => [path, user.includes(path) ? 'user' : 'project']))
}

/** Claude Code's settings files, the one that wins first. They limit its agents whatever `directories` says. */
export const settingsFor = (directory: string | undefined): string[] => [
  join(MANAGED_SETTINGS[process.platform] ?? '/etc/claude-code', 'managed-settings.json'),
  ...placesFor(directory, [
    '.claude/settings.local.json',
    '.claude/settings.json',
    join(claudeHome(), 'settings.json'),
  ]).keys(),
]

/** Gemini CLI's settings files and folders of policies, the one that wins first. */
export function geminiLimitsFor(directory: string | undefined): string[] {
  const limitsIn = (folder: string): string[] => [join(folder, 'settings.json'), join(folder, 'policies')]
  const own = placesFor(directory, ['.gemini', geminiHome()].flatMap(limitsIn))
  return [...limitsIn(GEMINI_SYSTEM[process.platform] ?? '/etc/gemini-cli'), ...own.keys()]
}
