// DSH 0.2 registers `subagent` in each agent's own scope. No restriction reaches a tool there, and a
// second one of its name throws, in our registration or in DSH's, which then cannot open the session.
// So on such a host we register nothing there, and change what the scope lists instead.
import type { Agent, Disposer, ToolDefinition } from '../dsh.ts'
import { hasNewerTools, newerService } from '../newer.ts'

/** Each package has its own copy of this module, so the overlay lives on the table. */
const OVERLAY: unique symbol = Symbol.for('dsh-subagent-suite.overlay')

interface Overlay {
  hidden: Set<string>
  lent: Map<string, object>
}

/** Private. A scope's tools, or its prompt sections. */
interface Table {
  entries(): Iterable<[string, object]>
  [OVERLAY]?: Overlay
}

const ownTable = (service: object, agent: Agent, name: 'tools' | 'sections'): Table =>
  (service as { layers: { peek(scope: Agent): Record<typeof name, Table> } }).layers.peek(agent)[name]

/** DSH moved its tool out of that scope again in 0.2.2. */
const sharesOwnScope = ({ ctx }: Agent): boolean =>
  newerService(ctx, 'subagentModelSelection') !== undefined && !hasNewerTools(ctx)

function overlayOf(table: Table): Overlay {
  if (table[OVERLAY]) return table[OVERLAY]
  const overlay: Overlay = { hidden: new Set(), lent: new Map() }
  const registered = table.entries.bind(table)
  table.entries = () => [...[...registered()].filter(([name]) => !overlay.hidden.has(name)), ...overlay.lent]
  return (table[OVERLAY] = overlay)
}

function change(agent: Agent, deny: string[], edit: (overlay: Overlay) => Disposer): Disposer {
  // A restriction, even an empty one, keeps the scope's table alive, and announces the change at both ends.
  const { tools } = agent.ctx
  const release = tools.restrict({ deny })
  const undo = edit(overlayOf(ownTable(tools, agent, 'tools')))
  return () => {
    undo()
    release()
  }
}

/** Gives one agent a tool, in place of any other of that name. */
export function addOwnTool(agent: Agent, tool: ToolDefinition): Disposer {
  if (tool.name !== 'subagent' || !sharesOwnScope(agent)) return agent.ctx.tools.register(tool)
  return change(agent, [], ({ lent }) => {
    lent.set(tool.name, tool)
    return () => lent.delete(tool.name)
  })
}

/** Hides tools that the agent inherits, and ones that DSH put in the agent's own scope, or will. */
export function hideTools(agent: Agent, { inherited, own }: { inherited: string[]; own: readonly string[] }): Disposer {
  if (!sharesOwnScope(agent)) return agent.ctx.tools.restrict({ deny: inherited })
  return change(agent, inherited, ({ hidden }) => {
    own.forEach(name => hidden.add(name))
    return () => own.forEach(name => hidden.delete(name))
  })
}

/**
 * For an agent from which `subagent` and `subagent_fork` are hidden. To word its advice on them, DSH lists the agent's
 * tools twice for each open session, at every request, and then finds nothing to say.
 */
export function skipNativeAdvice(agent: Agent): Disposer | undefined {
  if (!sharesOwnScope(agent)) return undefined
  const { systemPrompt } = agent.ctx
  // This one is inherited, so it can be shadowed. The other is in the agent's own scope, and has to be hidden.
  const release = systemPrompt.section({ name: 'tool:subagent_fork', order: 0, text: '' })
  const { hidden } = overlayOf(ownTable(systemPrompt, agent, 'sections'))
  hidden.add('tool:subagent')
  return () => {
    hidden.delete('tool:subagent')
    release()
  }
}
