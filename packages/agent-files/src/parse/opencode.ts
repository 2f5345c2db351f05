// The agents in `opencode.json` and `opencode.jsonc`.
import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import type { AgentFile } from './agent-file.ts'
import { isDisabled, toAgent } from './agent.ts'
import type { Value } from './document.ts'
import { documentOf } from './frontmatter.ts'
import { readJson } from './json.ts'
import { readSharedRules } from './rules.ts'

/** opencode's own agents that are no subagents. A config only adjusts them. */
const NOT_SUBAGENTS = ['build', 'plan', 'title', 'summary', 'compaction']

/** `include` gives the text of a file that a prompt names. Throws if the config as a whole cannot be read. */
export function parseOpencodeConfig(text: string, include: (path: string) => string): AgentFile {
  const config = readJson(text)
  const agents = config.get('agent') ?? config.get('agents') ?? new Map<Value, Value>()
  if (!(agents instanceof Map)) throw new Error('"agent" must map each name to its settings.')

  function parseEntry(id: string, entry: Value): AgentFile {
    if (!(entry instanceof Map)) throw new Error('Its settings must be an object.')
    const mode = entry.get('mode') ?? (NOT_SUBAGENTS.includes(id) ? 'primary' : 'all')
    if (mode === 'primary') return { kind: 'disabled' }
    const prompt = entry.get('prompt') ?? entry.get('system') ?? ''
    if (typeof prompt !== 'string') throw new Error('"prompt" must be text.')
    const body = prompt.replaceAll(/\{file:([^{}]+)\}/g, (_, path: string) => include(path).trim())
    const pairs = [...entry].filter(([key]) => key !== 'prompt' && key !== 'system' && key !== 'name')
    const document = documentOf(pairs, body)
    return isDisabled(document) ? { kind: 'disabled', id } : toAgent(id, document)
  }

  const parsed = [...agents].map(([key, entry]): AgentFile => {
    const id = key as string
    try {
      return parseEntry(id, entry)
    } catch (error) {
      return { kind: 'broken', id, cause: `In agent ${JSON.stringify(id)}: ${messageOf(error)}` }
    }
  })
  return { kind: 'opencode-config', agents: parsed, rules: readSharedRules(config) }
}
