import { join } from 'node:path'
import z from '@deepseek-ai/schemastery'
import { messageOf, type Reading, readKeys, refuseUnknownKeys, tolerant } from '@dsh-subagent-suite/kit/plugin'
import { dshHomePath } from '@dsh-subagent-suite/kit/storage'
import { claudeHome, codexHome, copilotHome, geminiHome, opencodeHome } from './homes.ts'

/** `provider` and `model`, or `pool`. */
export interface ModelAlias {
  provider?: string
  model?: string
  pool?: string
  /** For files that name none. */
  reasoningEffort?: string
}

export interface Config {
  /** Folders, and the config files that define agents. A relative path is a project's; an absolute one, or one under `~`, is the user's. */
  directories: string[]
  modelAliases: Record<string, ModelAlias>
}

const OPENCODE_CONFIGS = ['opencode.jsonc', 'opencode.json']

const directories = z
  .array(z.string().min(1).required())
  .default([
    '.dsh/agents',
    '.claude/agents',
    '.opencode/agents',
    '.opencode/agent',
    ...OPENCODE_CONFIGS.map(file => `.opencode/${file}`),
    ...OPENCODE_CONFIGS,
    '.codex/agents',
    '.codex/config.toml',
    '.cursor/agents',
    '.gemini/agents',
    '.github/agents',
    dshHomePath('agents'),
    join(claudeHome(), 'agents'),
    ...['agents', 'agent', ...OPENCODE_CONFIGS].map(name => join(opencodeHome(), name)),
    ...['agents', 'config.toml'].map(name => join(codexHome(), name)),
    ...['~/.cursor', geminiHome(), copilotHome()].map(home => join(home, 'agents')),
    join(claudeHome(), 'plugins', 'installed_plugins.json'),
  ])

const alias: z<ModelAlias> = z.object({
  provider: z.string(),
  model: z.string(),
  pool: z.string(),
  reasoningEffort: z.string(),
})

export const Config: z<Config> = tolerant(z.object({ directories, modelAliases: z.dict(alias) }))

/** The row without a look inside its aliases. */
const row: z<Config> = z.object({ directories, modelAliases: z.dict(z.any()) })

function readAlias(name: string, written: ModelAlias): ModelAlias {
  const at = `$.modelAliases.${name}`
  const parsed = alias(structuredClone(written), { path: ['modelAliases', name] })
  refuseUnknownKeys(alias, parsed, at)
  const { provider, model, pool } = parsed
  if (pool ? provider || model : !provider || !model)
    throw new Error(`${at} needs either "provider" and "model", or "pool".`)
  return parsed
}

/** A wrong alias is left out, and spoils no other. */
export function readConfig(written: Config): Reading<Config> {
  const { config, mistakes } = readKeys(row, written)
  const aliases = Object.entries(config.modelAliases).flatMap(([name, each]): [string, ModelAlias][] => {
    try {
      return [[name, readAlias(name, each)]]
    } catch (error) {
      mistakes.push({ key: 'modelAliases', message: messageOf(error) })
      return []
    }
  })
  return { config: { directories: config.directories, modelAliases: Object.fromEntries(aliases) }, mistakes }
}
