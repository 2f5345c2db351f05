import type { Context } from '@deepseek-ai/cordis'
import { type Agent, eachAgent } from '@dsh-subagent-suite/host/agents'
import { hasMadeRequest } from '@dsh-subagent-suite/host/log'
import { beforeRequest, takesToolsLater } from '@dsh-subagent-suite/host/tools'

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
