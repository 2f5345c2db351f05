import { type Agent, directoryOf, supportsDelegation } from '@dsh-subagent-suite/host/agents'
import {
  beforeRequest,
  hideNativeDelegation,
  keepToolDescriptionsLiteral,
  lendTools,
  type ToolDefinition,
} from '@dsh-subagent-suite/host/tools'
import type { Catalogue, SourcedTemplate, SubagentTemplates } from '../api.ts'
import { summarize } from '../templates/listing.ts'
import { mayStart } from '../templates/tool-rules.ts'
import type { Deps } from '../deps.ts'
import { listTemplatesTool } from './list-templates.ts'
import { describeSubagent, subagentTool, type ToolServices } from './subagent.ts'

/** Puts our two tools in place of DSH's, for every agent that may delegate. Returns what applies a new config. */
export function offerTools(deps: Deps, services: ToolServices, service: SubagentTemplates): () => void {
  const { ctx, config, store } = deps
  const { library } = services
  const listTemplates = listTemplatesTool(deps, library)
  const descriptions = new WeakMap<Catalogue<SourcedTemplate>, string>()
  /** Each agent has a copy, whose description lists the templates of its directory. */
  const copies = new WeakMap<Agent, ToolDefinition>()
  let subagent = subagentTool(deps, services, config().toolName)

  function describe(agent: Agent, catalogue: Catalogue<SourcedTemplate>): string {
    const rules = store.get(agent.id)?.profile?.toolRules
    if (rules) return describeSubagent(summarize(catalogue.templates.filter(({ id }) => mayStart(rules, id))))
    const description = descriptions.get(catalogue) ?? describeSubagent(summarize(catalogue.templates))
    descriptions.set(catalogue, description)
    return description
  }

  function toolsFor(agent: Agent): ToolDefinition[] {
    const isAllowed = ({ name }: ToolDefinition): boolean => service.allowsTool(agent.id, name)
    copies.delete(agent)
    if (!supportsDelegation(agent) || !service.mayDelegate(agent.id)) return []
    const copy = { ...subagent, description: describe(agent, library.lastSeenIn(directoryOf(agent))) }
    copies.set(agent, copy)
    return [copy, listTemplates].filter(isAllowed)
  }

  const native = hideNativeDelegation(ctx, () => config().nativeTools === 'keep', supportsDelegation)
  keepToolDescriptionsLiteral(ctx)
  const lender = lendTools(ctx, toolsFor)
  beforeRequest(ctx, async agent => {
    const copy = copies.get(agent)
    if (!copy) return false
    const before = copy.description
    copy.description = describe(agent, await library.templatesIn(directoryOf(agent)))
    return copy.description !== before
  })
  const renew = (): void => {
    subagent = subagentTool(deps, services, config().toolName)
    native.refresh()
    lender.refresh()
  }
  ctx.effect(() => library.options.onChange(() => deps.unloaded.aborted || renew()))
  return renew
}
