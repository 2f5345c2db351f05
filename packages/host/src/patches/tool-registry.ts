// DSH 0.2.1 registers `subagent` in each agent's own scope. No restriction reaches a tool there, and a second one of
// its name throws, in our registration or in DSH's, which then cannot open the session. So on such a host we register
// nothing there, and change what the scope lists instead.
import type { Agent, Disposer, ToolDefinition } from '../dsh.ts'
import { hasNewerTools, newerService } from '../newer.ts'
import { methodOf, type Reach } from './patch.ts'

interface Table {
  entries(): Iterable<[string, ToolDefinition]>
}

interface Registry {
  view?(scope: Agent): { restrictableNames?: Set<string> }
  layers: { peek(scope: Agent): { tools: Table } }
}

interface Change {
  hide?: readonly string[]
  lend?: ToolDefinition
}

export interface ToolRegistry {
  /** The names that `restrict` accepts. It throws on any other. */
  inheritedNames: Set<string>
  /** Only where DSH's `subagent` is in the agent's own scope. */
  changeOwnScope?(this: void, change: Change): Disposer
}

const registryOf = (agent: Agent): Registry => agent.ctx.get('tools') as unknown as Registry

/** One wrapper serves all the changes to a table, so that they can end in any order. */
const overlays = new WeakMap<Table, { changes: Set<Change>; undo: Disposer | undefined }>()

function addChange(table: Table, change: Change): Disposer {
  const changes = overlays.get(table)?.changes ?? new Set()
  const list = (stock: Table['entries']): [string, ToolDefinition][] => [
    ...[...stock()].filter(([name]) => ![...changes].some(({ hide }) => hide?.includes(name))),
    ...[...changes].flatMap(({ lend }): [string, ToolDefinition][] => (lend ? [[lend.name, lend]] : [])),
  ]
  const undo = overlays.get(table)?.undo ?? methodOf<Table['entries']>(table, 'entries')?.(list)
  overlays.set(table, { changes: changes.add(change), undo })
  return () => {
    if (!changes.delete(change) || changes.size > 0) return
    overlays.delete(table)
    undo?.()
  }
}

function changeOwnScope(agent: Agent, change: Change): Disposer {
  // A restriction, even an empty one, keeps the scope's table alive, and announces the change at both ends.
  const release = agent.ctx.tools.restrict({ deny: [] })
  try {
    const undo = addChange(registryOf(agent).layers.peek(agent).tools, change)
    return () => (undo(), release())
  } catch (error) {
    release()
    throw error
  }
}

/** Whether our wrapper has any effect, for each registry. A later DSH may keep the table but read it in another way. */
const honoured = new WeakMap<object, boolean>()

function honoursChanges(agent: Agent): boolean {
  const { layers } = registryOf(agent)
  if (!honoured.has(layers)) {
    const lend = { name: 'subagent_probe' } as ToolDefinition
    const undo = changeOwnScope(agent, { lend })
    try {
      honoured.set(layers, agent.ctx.tools.get(lend.name, agent) === lend)
    } finally {
      undo()
    }
  }
  return honoured.get(layers) === true
}

export const toolRegistry: Reach<Agent, ToolRegistry> = {
  isNeeded: ({ ctx }) => !hasNewerTools(ctx),
  find(agent) {
    const inheritedNames = registryOf(agent).view?.(agent).restrictableNames
    if (!inheritedNames) return undefined
    if (!newerService(agent.ctx, 'subagentModelSelection')) return { inheritedNames }
    return honoursChanges(agent)
      ? { inheritedNames, changeOwnScope: change => changeOwnScope(agent, change) }
      : undefined
  },
}
