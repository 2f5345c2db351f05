import { type Agent, supportsDelegation } from '@dsh-subagent-suite/host/agents'
import { hideNativeDelegation, keepToolDescriptionsLiteral, putLentToolsLast } from '@dsh-subagent-suite/host/tools'
import { lendTools, type ToolDefinition } from '@dsh-subagent-suite/kit/tools'
import { listTemplatesTool, noteTemplates } from '@dsh-subagent-suite/template-library'
import type { SubagentTemplates, ToolRule } from '../api.ts'
import type { Deps } from '../children/deps.ts'
import { subagentTool, type ToolParts } from './subagent.ts'

/** Puts our two tools in place of DSH's, for every agent that may delegate. Returns what applies a new config. */
export function offerTools(deps: Deps, parts: ToolParts, service: SubagentTemplates): () => void {
  const { ctx, store, config } = deps
  const { library } = parts
  const rulesOf = ({ id }: Agent): ToolRule[] => store.get(id)?.profile?.toolRules ?? []
  const listTemplates = listTemplatesTool(library, rulesOf)
  let subagent = subagentTool(deps, parts, config().toolName)

  const toolsFor = (agent: Agent): ToolDefinition[] =>
    supportsDelegation(agent) && service.mayDelegate(agent.id)
      ? [subagent, listTemplates].filter(({ name }) => service.allowsTool(agent.id, name))
      : []

  const native = hideNativeDelegation(ctx, () => config().nativeTools === 'keep', supportsDelegation)
  keepToolDescriptionsLiteral(ctx)
  putLentToolsLast(ctx)
  const lender = lendTools(ctx, toolsFor)
  noteTemplates(ctx, library, rulesOf, agent => toolsFor(agent).includes(subagent))
  const renew = (): void => {
    subagent = subagentTool(deps, parts, config().toolName)
    native.refresh()
    lender.refresh()
  }
  ctx.effect(() => deps.options.onChange(() => deps.unloaded.aborted || renew()))
  return renew
}
