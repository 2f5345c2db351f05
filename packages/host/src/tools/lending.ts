// Lends tools to one agent, on a DSH that may have put a `subagent` of its own in that agent's scope.
import type { Agent, Disposer, ToolDefinition } from '../dsh.ts'
import { asContent } from '../log/messages.ts'
import { PATCHES } from '../patches/index.ts'
import { together } from '../plugin/context.ts'
import { sharedSlot } from '../plugin/shared.ts'

export interface SuiteTool extends ToolDefinition {
  /** A child has it and its parent does not. */
  onlyForChild?: true
  /** The arguments that it will act on, given those that the model sent. */
  readArguments?(args: unknown): unknown
}

export interface Lender {
  /** Asks again which tools one session, or every session, should have. */
  refresh(this: void, sessionId?: string): void
}

const LENT = sharedSlot<Set<SuiteTool>>('lent-tools')

/** Read from a set of our own, because DSH's registry builds its whole list of tools for each lookup. */
export const lentToolsOf = (agent: Agent): SuiteTool[] => [...(LENT.get(agent) ?? [])]

/** Whether a plugin on the suite gave the agent its tool of this name. */
export const isLent = (agent: Agent, name: string): boolean => lentToolsOf(agent).some(tool => tool.name === name)

/** Gives one agent a tool, in place of any other of that name. */
export function lendTool(agent: Agent, tool: SuiteTool): Disposer {
  const registry = tool.name === 'subagent' ? PATCHES.toolRegistry.require(agent) : undefined
  const remove = registry?.changeOwnScope?.({ lend: tool }) ?? agent.ctx.tools.register(tool)
  const lent = LENT.ensure(agent, () => new Set()).add(tool)
  return together(remove, () => void lent.delete(tool))
}

/** Gives one child a tool that answers in text. `run` gets the arguments as the model sent them, and checks them. */
export function addTextTool(
  agent: Agent,
  { name, description, parameters }: { name: string; description: string; parameters: object },
  run: (args: unknown, call: { signal: AbortSignal; endTurn(this: void): void }) => string | Promise<string>,
): Disposer {
  return lendTool(agent, {
    onlyForChild: true,
    name,
    description,
    parameters: { ...parameters },
    output: { schema: { type: 'string' }, render: (_, text) => asContent(text as string) },
    execute: async (args, call) => run(args, { signal: call.signal, endTurn: () => call.concludeTurn() }),
  })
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
