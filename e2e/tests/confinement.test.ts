// What a child may do, on a host that allows everything by default and has tools that the sandbox does not hold.
import { fileURLToPath } from 'node:url'
import { include, shareHost } from '../rig/shared.ts'

const server = {
  serverName: 'notes',
  transport: 'stdio',
  command: process.execPath,
  args: [fileURLToPath(new URL('../rig/mcp-server.ts', import.meta.url))],
  failOnStartupError: true,
}
const rows = [
  { id: 'notes', name: '@deepseek-ai/dsh-mcp-client', config: server },
  // Another vendor's agent is this plugin under another tool name, with that vendor's provider.
  { id: 'codex', name: '@deepseek-ai/dsh-tool-subagent', config: { provider: 'spawn', toolName: 'subagent_codex' } },
]

shareHost({ env: { DSH_PERMISSION_MODE: 'danger-full-access' }, patch: [{ insert: rows }] })
include(import.meta.glob('./confinement/*.ts'))
