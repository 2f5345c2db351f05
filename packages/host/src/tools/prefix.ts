// A provider caches a request by its prefix: the system prompt, then the tools, then the messages.
import type { Context } from '@deepseek-ai/cordis'
import { routeOf } from '../agents/routes.ts'
import type { Agent } from '../dsh.ts'
import { hasNewerTools } from '../newer.ts'
import { lentToolsOf } from './lending.ts'

/** DSH sorts tools by name. With ours last, and a child's own after those, a child's list begins as its parent's. */
export function putLentToolsLast(ctx: Context): void {
  // From DSH 0.2.2 a step's tools are fixed before this hook.
  if (hasNewerTools(ctx)) return
  ctx.on('system-prompt/assemble', async (_, { agent }, next) => {
    const assembly = await next()
    if (!agent) return assembly
    const ranks = new Map(lentToolsOf(agent).map(tool => [tool.name, tool.onlyForChild ? 2 : 1]))
    const byRank = Map.groupBy(assembly.tools, ({ name }) => ranks.get(name) ?? 0)
    return { ...assembly, tools: [0, 1, 2].flatMap(rank => byRank.get(rank) ?? []) }
  })
}

/** From DSH 0.2, some routes announce a new tool among the messages, which leaves the prefix as it is. */
export async function takesToolsLater(ctx: Context, agent: Agent): Promise<boolean> {
  const { provider, model } = routeOf(agent)
  const info = await ctx.get('llm')?.resolveModelInfo(provider, model)
  return info !== undefined && 'toolUpdate' in info
}
