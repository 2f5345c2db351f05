import type { Agent, Disposer } from '../dsh.ts'
import { hasNewerTools } from '../newer.ts'
import { together } from '../plugin/context.ts'

/** Leaves every tool out of the agent's requests, and refuses a call that the model makes anyway. */
export const withholdAllTools = (agent: Agent): Disposer =>
  together(
    // From DSH 0.2.2 only inherited tools can be hidden. The few that were lent to the agent stay in sight.
    hasNewerTools(agent.ctx)
      ? agent.ctx.tools.restrict({ allow: [] })
      : agent.ctx.on('system-prompt/assemble', async (_, context, next) =>
          context.agent === agent ? { ...(await next()), tools: [] } : next(),
        ),
    agent.ctx.tools.guard(() => 'You had no tools for that reply, so the call was not run.'),
  )
