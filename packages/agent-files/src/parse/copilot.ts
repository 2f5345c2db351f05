// GitHub Copilot's `.github/agents/*.agent.md`, with the tool names of both GitHub and VS Code.
import { type Agent, toAgent } from './agent.ts'
import { type Document, flagOf, type Value, without } from './document.ts'
import { limitsOfServers, mcpNameOf } from './extras.ts'
import type { Rule } from './rule.ts'
import { readRules, translatedList } from './rules.ts'
import { lookUp } from './tool-names.ts'

/** Claude Code's names for them. A tool of a set is also written after the set's name, as in `edit/editFiles`. */
const toolsFor = lookUp({
  Read: 'read view notebookRead readFile viewImage',
  'Grep Glob': 'search',
  'Read Grep Glob': 'codebase',
  Grep: 'grep textSearch',
  Glob: 'glob fileSearch listDirectory',
  LSP: 'usages',
  'Edit Write': 'edit editFiles',
  Edit: 'multiEdit',
  Write: 'write createFile',
  Bash: 'execute shell bash powershell runCommands runInTerminal',
  BashOutput: 'getTerminalOutput awaitTerminal',
  KillShell: 'killTerminal',
  'WebFetch WebSearch': 'web',
  WebFetch: 'fetch webFetch',
  WebSearch: 'webSearch',
  Agent: 'agent custom-agent task runSubagent',
  TodoWrite: 'todo todos todoWrite',
  AskUserQuestion: 'askQuestions',
  '*': '*',
})

const TOOL_SETS = /^(?:agent|browser|edit|execute|read|runCommands|runTasks|search|vscode|web)$/i

function translate(name: string): string[] {
  const [, owner, tool = ''] = /^(.+)\/([^/]+)$/.exec(name) ?? []
  if (!owner) return toolsFor(name)
  return TOOL_SETS.test(owner) ? toolsFor(tool === '*' ? owner : tool) : [mcpNameOf(owner, tool)]
}

/** `agents` names the only ones that it may start. A name can hold spaces. */
function startRules(agents: Value | undefined): Rule[] {
  if (agents === undefined) return []
  const names = [agents ?? []].flat().flatMap(item => {
    if (typeof item !== 'string') throw new Error('"agents" must be a list of names.')
    return item.split(',').flatMap(name => name.trim() || [])
  })
  if (names.includes('*')) return []
  const others: Rule = { tool: 'Agent', effect: 'deny' }
  return names.length > 0 ? [others, { tool: 'Agent', effect: 'allow', patterns: names }] : [others]
}

/** Throws an error that names the cause. */
export function toCopilotAgent(fileName: string, written: Document): Agent {
  const { fields } = written
  const isManual = flagOf(fields, 'disableModelInvocation') ?? flagOf(fields, 'infer') === false
  if (isManual) throw new Error('"disable-model-invocation" or "infer: false" rules out its use as a subagent.')

  // `mode` is opencode's key, which Copilot passes over.
  const document = without(written, 'agents', 'disableModelInvocation', 'infer', 'mode', 'tools')
  const [model] = [fields.get('model')].flat()
  document.fields.set('model', typeof model === 'string' ? model.replace(/ \(\w+\)$/, '') : null)
  // A server that the file defines adds nothing to `tools`.
  const lists = readRules(without(document, 'mcpServers'))
    .set('tools', translatedList(fields.get('tools'), translate))
    .set('agents', startRules(fields.get('agents')))
    .set('mcp-servers', limitsOfServers(fields.get('mcpServers'), 'tools'))
  return toAgent(fileName, document, lists)
}
