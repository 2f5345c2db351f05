// The roles under `[agents]` in Codex's `config.toml`.
import { dirname, resolve } from 'node:path'
import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import { expandHomePath } from '@dsh-subagent-suite/kit/storage'
import type { AgentFile } from './agent-file.ts'
import { readToml, tableOf, toCodexAgent } from './codex.ts'

/** `read` gives a file's text, if it exists. Throws if the config as a whole cannot be read. */
export function parseCodexConfig(path: string, text: string, read: (path: string) => string | undefined): AgentFile {
  const roleFiles: string[] = []

  function parseRole(id: string, { config_file: written, ...role }: Record<string, unknown>): AgentFile {
    if (written === undefined) {
      // It must not replace the suite's read-only `explorer` with one that writes.
      const agent = toCodexAgent(id, { ...(id === 'explorer' && { sandbox_mode: 'read-only' }), ...role })
      return { ...agent, onlyDescribes: true }
    }
    if (typeof written !== 'string') throw new Error('"config_file" must be a path.')
    const file = resolve(dirname(path), expandHomePath(written))
    roleFiles.push(file)
    const content = read(file)
    if (content === undefined) throw new Error(`Its "config_file", ${file}, does not exist.`)
    return toCodexAgent(id, { ...role, ...readToml(content, file) })
  }

  // Settings such as `max_threads` stand beside the roles.
  const roles = Object.entries(tableOf(readToml(text).agents)).filter(([, role]) => typeof role === 'object')
  const agents = roles.map(([id, role]): AgentFile => {
    try {
      return parseRole(id, tableOf(role))
    } catch (error) {
      return { kind: 'broken', id, cause: `In role ${JSON.stringify(id)}: ${messageOf(error)}` }
    }
  })
  return { kind: 'codex-config', agents, roleFiles }
}
