// A provider caches a request by its prefix: the system prompt, then the tools, then the messages.
import type { Context } from '@deepseek-ai/cordis'
import { eachAgent } from '../agents/lifetime.ts'
import { routeOf } from '../agents/routes.ts'
import type { Agent } from '../dsh.ts'
import { hasMadeRequest } from '../log/seed.ts'
import { hasNewerTools } from '../newer.ts'
import { ownToolsOf } from './own-tools.ts'
import { beforeRequest } from './sections.ts'

/** DSH sorts tools by name. With ours last, and a child's own after those, a child's list begins as its parent's. */
export function putLentToolsLast(ctx: Context): void {
  // From DSH 0.2.2 a step's tools are fixed before this hook.
  if (hasNewerTools(ctx)) return
  ctx.on('system-prompt/assemble', async (_, { agent }, next) => {
    const assembly = await next()
    if (!agent) return assembly
    const ranks = new Map(ownToolsOf(agent).map(tool => [tool.name, 'onlyForChild' in tool ? 2 : 1]))
    const byRank = Map.groupBy(assembly.tools, ({ name }) => ranks.get(name) ?? 0)
    return { ...assembly, tools: [0, 1, 2].flatMap(rank => byRank.get(rank) ?? []) }
  })
}

/** From DSH 0.2, some routes announce a new tool among the messages, which leaves the prefix as it is. */
async function takesToolsLater(ctx: Context, agent: Agent): Promise<boolean> {
  const { provider, model } = routeOf(agent)
  const info = await ctx.get('llm')?.resolveModelInfo(provider, model)
  return info !== undefined && 'toolUpdate' in info
}

/**
 * Finds the new sessions on whose route a tool that came later would cost the whole cached conversation. It calls back
 * with each before its first request. What it returns says whether a session is one.
 */
export function watchFixedToolLists(ctx: Context, found: (sessionId: string) => void): (agent: Agent) => boolean {
  const fixed = new WeakSet<Agent>()
  const lookups = new WeakMap<Agent, Promise<boolean>>()

  async function lookUp(agent: Agent): Promise<boolean> {
    // A route that cannot be resolved makes no request.
    if (await takesToolsLater(ctx, agent).catch(() => true)) return false
    fixed.add(agent)
    found(agent.id)
    return true
  }

  eachAgent(ctx, agent => void (hasMadeRequest(agent.session) || lookups.set(agent, lookUp(agent))))
  beforeRequest(ctx, async agent => {
    const lookup = lookups.get(agent)
    lookups.delete(agent)
    return lookup ?? false
  })
  return agent => fixed.has(agent)
}
