// What each well-known tool can change. DSH does not say, and it drops the hints that an MCP server gives.
import type { ToolFilter, ToolRule } from '@dsh-subagent-suite/mapping-store'
import { allows, matchesTool } from './filter.ts'

const SANDBOXED = 'apply_patch bash create_worktree edit pwsh run_code str_replace_editor terminal_* write'
const ONLY_READ =
  'cordis_inspect_* glob grep list_mcp_resource_templates list_mcp_resources list_subagents load_workspace_dependencies lsp read read_image read_mcp_resource session_event_read session_event_search session_event_trace session_search session_trace skill web_fetch web_search'
/** These change only the session itself, or its own children. */
const OWN_SESSION =
  'ask_user_question create_goal delete_subagent exit_plan_mode get_goal job_kill job_list job_output present release_subagent schedule_create schedule_delete schedule_list schedule_update todo_write update_goal working_directory'

// `workflow`, `ralph` and `subagent_fork` are left out: the agents that they start have every tool.
const CONTAINED = [SANDBOXED, ONLY_READ, OWN_SESSION].flatMap(names => names.split(' '))

/** Whether the tool cannot get round a read-only sandbox. */
export const isContained = (name: string): boolean => matchesTool(CONTAINED, name)

const WRITING = 'apply_patch bash edit pwsh str_replace_editor write'.split(' ')

/** Whether the filter lets through a tool that can change files. */
export const allowsWriting = (filter: ToolFilter | undefined): boolean => WRITING.some(tool => allows(filter, tool))

// No plugin adds to this list: a log that is read again after a crash must give the same answer, whatever is loaded.
const BOOKKEEPING = 'delete_subagent get_goal job_kill release_subagent terminal_close todo_write update_goal'.split(
  ' ',
)

/** Whether a model calls the tool to tidy up after it has written its report. */
export const isBookkeeping = (name: string): boolean => BOOKKEEPING.includes(name)

/** Whether a template grants the tool by its name, or by the start of its name. A bare `*` names nothing. */
export function namesTool(
  { toolFilter, toolRules = [] }: { toolFilter?: ToolFilter; toolRules?: ToolRule[] },
  name: string,
): boolean {
  const ruled = toolRules.flatMap(({ tool, effect }) => (effect === 'deny' ? [] : tool))
  const patterns = [...(toolFilter?.allow ?? []), ...ruled].filter(pattern => pattern !== '*')
  return matchesTool(patterns, name)
}
