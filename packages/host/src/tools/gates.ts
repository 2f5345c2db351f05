// Decides on an agent's tool calls one by one, and on what its searches may show.
import type { Agent, Disposer } from '../dsh.ts'
import type { SuiteTool } from './lending.ts'

export type Objection = { kind: 'deny' | 'ask'; reason: string }

/** `ask` goes to the user through DSH's approval. If `objectionTo` throws, the call fails. */
export function gateCalls(
  agent: Agent,
  objectionTo: (tool: string, args: Record<string, unknown>) => Promise<Objection | undefined>,
): Disposer {
  return agent.ctx.on(
    'tools/pre-execute',
    async (call, next) => {
      const tool: SuiteTool | undefined = agent.ctx.tools.get(call.name, agent)
      // A tool of the suite takes other spellings of its arguments, which must not get past the gate.
      const args = tool?.readArguments?.(call.arguments) ?? call.arguments
      const objection = await objectionTo(call.name, Object(args) as Record<string, unknown>)
      if (objection?.kind === 'deny') return objection
      const decision = await next()
      return decision.kind === 'allow' ? (objection ?? decision) : decision
    },
    // A listener ahead of this one could allow a call without asking it.
    { prepend: true },
  )
}

type Found = { paths?: string[]; matches?: { path: string }[] }

/** Leaves files out of what `glob` and `grep` found, before DSH words the result or saves a long one. */
export function filterSearches(agent: Agent, mayShow: (path: string) => Promise<boolean>): Disposer {
  return agent.ctx.on('tools/execute', async ({ name }, next) => {
    const result = await next()
    if (result.isError || (name !== 'glob' && name !== 'grep')) return result
    const found = result.value as Found
    const shown = new Set<string>()
    for (const path of new Set(found.paths ?? found.matches?.map(match => match.path))) {
      if (await mayShow(path)) shown.add(path)
    }
    const value = found.paths
      ? { ...found, paths: found.paths.filter(path => shown.has(path)) }
      : { matches: (found.matches ?? []).filter(({ path }) => shown.has(path)) }
    // DSH words the result again from its value.
    return { isError: false, value, content: [] }
  })
}
