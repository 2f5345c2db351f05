// What Claude Code's and opencode's tools are called in DSH.
import { plain } from './keys.ts'

interface Translation {
  /** Their names, without case, dashes or underscores. */
  from: string[]
  to: string[]
  /** Other ways to do the same, which a ban must also cover. */
  detours?: string[]
  /** Rules with a pattern can be enforced on the first of `to`. */
  takesPatterns?: true
}

const EDITOR = 'str_replace_editor'
/** From DSH 0.2.3 on. It also makes and removes files, so no grant of `Edit` alone includes it. */
const PATCHER = 'apply_patch'

const TRANSLATIONS: Translation[] = [
  {
    from: ['read', 'notebookread'],
    to: ['read', 'read_image'],
    detours: [EDITOR, 'read_mcp_resource'],
    takesPatterns: true,
  },
  { from: ['write'], to: ['write'], detours: [EDITOR, PATCHER], takesPatterns: true },
  { from: ['edit', 'multiedit'], to: ['edit'], detours: [EDITOR, PATCHER], takesPatterns: true },
  { from: ['applypatch'], to: ['edit', 'write', PATCHER], detours: [EDITOR] },
  { from: ['glob', 'ls', 'list'], to: ['glob'] },
  { from: ['grep'], to: ['grep'] },
  {
    from: ['bash', 'shell', 'powershell'],
    to: ['bash', 'pwsh', 'job_*'],
    detours: ['terminal_*'],
    takesPatterns: true,
  },
  { from: ['bashoutput', 'taskoutput'], to: ['job_output'] },
  { from: ['killbash', 'killshell', 'taskstop'], to: ['job_kill'] },
  { from: ['webfetch'], to: ['web_fetch'], takesPatterns: true },
  { from: ['websearch'], to: ['web_search'] },
  { from: ['todowrite', 'taskcreate', 'taskupdate', 'tasklist', 'taskget'], to: ['todo_write'] },
  { from: ['sendmessage'], to: ['message_subagent', 'send_message'] },
  { from: ['askuserquestion', 'question'], to: ['ask_user_question'] },
  { from: ['exitplanmode'], to: ['exit_plan_mode'] },
  { from: ['skill'], to: ['skill'], takesPatterns: true },
  { from: ['lsp'], to: ['lsp'] },
  { from: ['listmcpresourcestool'], to: ['list_mcp_resources', 'list_mcp_resource_templates'] },
  { from: ['readmcpresourcetool'], to: ['read_mcp_resource'] },
  {
    from: ['agent', 'task', 'subagent'],
    to: [
      'subagent',
      'list_subagent*',
      'message_subagent',
      'interrupt_subagent',
      'wait_subagents',
      'delete_subagent',
      'merge_subagent',
    ],
    detours: ['subagent_fork', 'workflow', 'ralph'],
    takesPatterns: true,
  },
]

const BY_NAME = new Map(TRANSLATIONS.flatMap(translation => translation.from.map(name => [name, translation])))

const WHOLE_SERVER = /^mcp__(?:(?!__)[\w-])+$/

/** Reads a table from Claude Code's names to another format's. Each side is a list with spaces between. */
export function lookUp(table: Record<string, string>): (name: string) => string[] {
  const entries = Object.entries(table).flatMap(([to, from]) =>
    from.split(' ').map(name => [plain(name), to.split(' ')] as const),
  )
  const byName = new Map(entries)
  return name => (name.includes(' ') ? undefined : byName.get(plain(name))) ?? []
}

/** opencode calls an MCP tool `<server>_<tool>`, and either part may hold an underscore. */
function asMcpTools(name: string): string[] {
  const splits = [...name.matchAll(/_/g)].map(({ index }) => `mcp__${name.slice(0, index)}_${name.slice(index)}`)
  return name.endsWith('*') ? [...splits, `mcp__${name}`] : splits
}

/** The DSH tool on which a pattern for this name is enforced, if one can be. */
export function patternToolOf(name: string): string | undefined {
  const known = BY_NAME.get(plain(name))
  return known?.takesPatterns && known.to[0]
}

/** The DSH tools that a name grants. None, if DSH cannot have a tool of that name. */
export function granted(name: string): string[] {
  const known = BY_NAME.get(plain(name))
  if (known) return known.to
  if (WHOLE_SERVER.test(name)) return [`${name}__*`]
  if (/^mcp__[\w-]*\*?$/.test(name)) return [name]
  if (!/^[\w-]+\*?$/.test(name)) return []
  return [...(/^[a-z][a-z\d_]*\*?$/.test(name) ? [name] : []), ...asMcpTools(name)]
}

/** Every DSH tool that a name may mean. Where it is unclear, that is more rather than fewer. */
export function banned(name: string): string[] {
  const known = BY_NAME.get(plain(name))
  if (known) return [...known.to, ...(known.detours ?? [])]
  if (WHOLE_SERVER.test(name)) return [`${name}__*`]
  // A filter has no wildcard but a final `*`.
  const pattern = name.replace(/[*?].*/s, '*')
  if (pattern.startsWith('mcp__')) return [pattern]
  const names = [pattern, pattern.toLowerCase(), ...asMcpTools(pattern)]
  if (!pattern.endsWith('*')) return names
  const prefix = plain(pattern.slice(0, -1))
  const builtIn = [...BY_NAME.keys()].filter(each => each.startsWith(prefix)).flatMap(banned)
  return [...names, ...builtIn]
}

/** Whether one of a filter's names, which may end in `*`, stands for this one. */
export const covers = (patterns: string[], name: string): boolean =>
  patterns.some(pattern => (pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : pattern === name))
