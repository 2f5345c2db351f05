// Claude Code's `settings.json`.
import type { AgentFile } from './agent-file.ts'
import { settingsRules } from './claude-rules.ts'
import { mapAt, readJson } from './json.ts'
import { checkRules } from './rules.ts'

/** Throws an error that names the cause. */
export function parseClaudeSettings(text: string): AgentFile {
  const settings = readJson(text)
  const listAt = (key: string): string[] => {
    const list = mapAt(settings, 'permissions').get(key) ?? []
    if (Array.isArray(list) && list.every(rule => typeof rule === 'string')) return list
    throw new Error(`"permissions.${key}" must be a list of rules.`)
  }
  const bans = { ask: listAt('ask'), deny: listAt('deny') }
  checkRules(settingsRules(bans, {}))
  const switches = [...mapAt(settings, 'enabledPlugins')].map(([key, value]) => [key, value !== 'false'])
  const hooks = settings.get('hooks')
  const hasGuards = hooks instanceof Map && hooks.has('PreToolUse')
  return { kind: 'claude-settings', bans, hasGuards, enabledPlugins: new Map(switches as [string, boolean][]) }
}
