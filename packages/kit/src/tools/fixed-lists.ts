import type { Context } from '@deepseek-ai/cordis'
import { type Agent, eachAgent } from '@dsh-subagent-suite/host/agents'
import { hasMadeRequest } from '@dsh-subagent-suite/host/log'
import { beforeRequest, takesToolsLater } from '@dsh-subagent-suite/host/tools'

/**
 * On some routes, adding a tool later loses the provider's cache of the whole conversation. This calls `found` for each
 * new session on such a route, before its first request. The returned function says whether an agent was found.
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
