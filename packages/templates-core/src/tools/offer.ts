import { type Agent, directoryOf, supportsDelegation } from '@dsh-subagent-suite/host/agents'
import {
  beforeRequest,
  hideNativeDelegation,
  keepNote,
  keepToolDescriptionsLiteral,
  putLentToolsLast,
} from '@dsh-subagent-suite/host/tools'
import { lendTools, type ToolDefinition } from '@dsh-subagent-suite/kit/tools'
import { Library, summarize } from '@dsh-subagent-suite/template-library'
import { mayStart } from '@dsh-subagent-suite/tool-rules'
import type { SubagentTemplates } from '../api.ts'
import type { Deps } from '../children/deps.ts'
import { listTemplatesTool } from './list-templates.ts'
import { subagentTool, type ToolParts } from './subagent.ts'

/** Puts our two tools in place of DSH's, for every agent that may delegate. Returns what applies a new config. */
export function offerTools(deps: Deps, parts: ToolParts, service: SubagentTemplates): () => void {
  const { ctx, config } = deps
  const { library } = parts
  const listTemplates = listTemplatesTool(deps, library)
  let subagent = subagentTool(deps, parts, config().toolName)

  const toolsFor = (agent: Agent): ToolDefinition[] =>
    supportsDelegation(agent) && service.mayDelegate(agent.id)
      ? [subagent, listTemplates].filter(({ name }) => service.allowsTool(agent.id, name))
      : []

  const native = hideNativeDelegation(ctx, () => config().nativeTools === 'keep', supportsDelegation)
  keepToolDescriptionsLiteral(ctx)
  putLentToolsLast(ctx)
  const lender = lendTools(ctx, toolsFor)
  noteTemplates(deps, library, agent => toolsFor(agent).includes(subagent))
  const renew = (): void => {
    subagent = subagentTool(deps, parts, config().toolName)
    native.refresh()
    lender.refresh()
  }
  ctx.effect(() => deps.options.onChange(() => deps.unloaded.aborted || renew()))
  return renew
}

/** The list goes in the runtime context. In the tool's description, a new agent file would spoil the cached prefix. */
function noteTemplates({ ctx, store }: Deps, library: Library, delegates: (agent: Agent) => boolean): void {
  const notes = new WeakMap<Agent, string | undefined>()
  let latest: string | undefined

  async function noteFor(agent: Agent): Promise<string> {
    const rules = store.get(agent.id)?.profile?.toolRules ?? []
    const { templates } = await library.templatesIn(directoryOf(agent))
    latest = `Subagent templates:\n${summarize(templates.values().filter(({ id }) => mayStart(rules, id)))}`
    return latest
  }

  keepNote(ctx, 'templates', agent => {
    // A new session most likely has the last one's list. If it has not, its request is put together again.
    if (!notes.has(agent)) notes.set(agent, delegates(agent) ? latest : undefined)
    return notes.get(agent)
  })
  beforeRequest(ctx, async agent => {
    const before = notes.get(agent)
    notes.set(agent, delegates(agent) ? await noteFor(agent) : undefined)
    return notes.get(agent) !== before
  })
}
