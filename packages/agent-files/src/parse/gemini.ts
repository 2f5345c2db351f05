// Gemini CLI's `.gemini/agents/*.md`.
import { compareEffects } from '@dsh-subagent-suite/tool-rules'
import type { GeminiLimits } from './agent-file.ts'
import { type Agent, toAgent } from './agent.ts'
import { type Document, without } from './document.ts'
import { limitsOfServers, mcpNameOf } from './extras.ts'
import type { Rule } from './rule.ts'
import { readRules, translatedList, withServers } from './rules.ts'
import { lookUp } from './tool-names.ts'

/** Claude Code's names for them. */
const toolsFor = lookUp({
  Read: 'read_file read_many_files',
  Grep: 'grep_search search_file_content',
  Glob: 'glob list_directory',
  Edit: 'replace',
  Write: 'write_file',
  Bash: 'run_shell_command ShellTool',
  WebFetch: 'web_fetch',
  WebSearch: 'google_web_search',
  TodoWrite: 'write_todos',
  Skill: 'activate_skill',
  AskUserQuestion: 'ask_user',
  ListMcpResourcesTool: 'list_mcp_resources',
  ReadMcpResourceTool: 'read_mcp_resource',
  'mcp__*': 'mcp_*',
  '*': '*',
})

/** In `mcp_<server>_<tool>`, the server's name ends at the first underscore. */
export function translate(name: string): string[] {
  const [, server, tool = ''] = /^mcp_([^_]+)_(.+)$/.exec(name) ?? []
  return server ? [mcpNameOf(server, tool)] : toolsFor(name)
}

/** Throws an error that names the cause. */
export function toGeminiAgent(fileName: string, written: Document, limits: readonly Rule[][] = []): Agent {
  const { fields } = written
  if (fields.get('kind') === 'remote' || written.ignored.some(key => key.startsWith('agent_card'))) {
    throw new Error('It is a remote agent, which DSH cannot reach.')
  }
  const document = without(written, 'kind', 'tools')
  const lists = readRules(document)
    .set('tools', withServers(translatedList(fields.get('tools'), translate), document))
    .set('mcp_servers', limitsOfServers(fields.get('mcpServers'), 'include_tools', 'exclude_tools'))
    // Gemini CLI lets no subagent delegate, even with `*`.
    .set('kind', [{ tool: 'Agent', effect: 'deny' }])
  limits.forEach((rules, index) => lists.set(`settings ${index + 1}`, rules))
  const agent = toAgent(fileName, document, lists)
  return { ...agent, document: written, template: { maxSteps: 30, maxMinutes: 10, ...agent.template } }
}

/** `folders` has the settings and policy files of each folder, the one that wins first. Throws an error that names the cause. */
export function asInGemini({ template: { id }, document }: Agent, folders: readonly GeminiLimits[][]): Agent {
  const isEnabled =
    folders
      .flat()
      .find(({ enabledAgents }) => enabledAgents.has(id))
      ?.enabledAgents.get(id) ?? true
  if (!isEnabled) throw new Error('"agents.overrides" in Gemini\'s settings switches it off.')
  const policies = folders.map(files =>
    files
      .flatMap(({ policy }) => policy.filter(({ agent = id }) => agent === id))
      .sort((a, b) => a.priority - b.priority || compareEffects(a.rule.effect, b.rule.effect))
      .map(({ rule }) => rule),
  )
  const limits = [...folders.flat().flatMap(({ lists }) => lists), ...policies]
  // A list that only allows changes nothing, and those that Gemini saves by itself can be long.
  return toGeminiAgent(
    id,
    document,
    limits.filter(rules => rules.some(({ effect }) => effect !== 'allow')),
  )
}
