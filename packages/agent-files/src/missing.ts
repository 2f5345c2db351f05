// Says which of the tools and MCP servers that a file names this DSH does not have.
import type { Grant } from './parse/access.ts'
import { mcpNameOf } from './parse/extras.ts'
import { covers, granted } from './parse/tool-names.ts'

/** The suite gives these to each agent as it needs them, so a parent's tools do not show whether they exist. */
const GIVEN_LATER = [...granted('Agent'), 'list_subagents', 'list_subagent_templates', 'ask_parent', 'submit_result']

export function notesOnMissing(
  grants: readonly Grant[],
  servers: readonly string[],
  tools: readonly string[],
): string[] {
  const exists = (names: string[]): boolean => [...tools, ...GIVEN_LATER].some(tool => covers(names, tool))
  const lostServers = servers.filter(server => !exists([mcpNameOf(server, '*')]))
  const ofLostServers = lostServers.map(server => mcpNameOf(server, '*'))
  const lost = grants.filter(([name, names]) => !exists(names) && !covers(ofLostServers, name))
  return [
    ...lostServers.map(
      server => `It lacks the MCP server ${JSON.stringify(server)}: DSH has none of that name, and a file starts none.`,
    ),
    ...(lost.length > 0
      ? [`It lacks ${lost.map(([name]) => JSON.stringify(name)).join(', ')}: this DSH has no such tool.`]
      : []),
  ]
}
