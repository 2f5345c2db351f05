// Tools of one agent, on a DSH that may have put a `subagent` of its own in that agent's scope.
import type { Agent, Disposer, ToolDefinition } from '../dsh.ts'
import { PATCHES } from '../patches/index.ts'
import { together } from '../plugin/context.ts'
import { sharedSlot } from '../plugin/shared.ts'

const OWN_TOOLS = sharedSlot<Set<ToolDefinition>>('own-tools')

/** Those that `addOwnTool` has given the agent. DSH's registry would build its whole list for each name asked. */
export const ownToolsOf = (agent: Agent): ToolDefinition[] => [...(OWN_TOOLS.get(agent) ?? [])]

/** Gives one agent a tool, in place of any other of that name. */
export function addOwnTool(agent: Agent, tool: ToolDefinition): Disposer {
  const registry = tool.name === 'subagent' ? PATCHES.toolRegistry.require(agent) : undefined
  const remove = registry?.changeOwnScope?.({ lend: tool }) ?? agent.ctx.tools.register(tool)
  const own = OWN_TOOLS.ensure(agent, () => new Set()).add(tool)
  return together(remove, () => void own.delete(tool))
}

/** Hides tools that the agent inherits, and ones that DSH put in the agent's own scope, or will. */
export const hideTools = (
  agent: Agent,
  { inherited, own }: { inherited: string[]; own: readonly string[] },
): Disposer =>
  together(
    PATCHES.toolRegistry.require(agent)?.changeOwnScope?.({ hide: own }),
    agent.ctx.tools.restrict({ deny: inherited }),
  )
