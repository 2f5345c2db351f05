import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '../dsh.ts'
import { PATCHES } from '../patches/index.ts'

/** Holds a step for as long as `waitFor` asks, and adds to it the messages that have arrived by then. */
export function awaitMailBeforeStep(
  ctx: Context,
  waitFor: (agent: Agent, signal: AbortSignal) => Promise<unknown> | undefined,
): void {
  ctx.on('agent/pre-step', async ({ agent, turn, signal }, next) => {
    const waiting = waitFor(agent, signal)
    if (!waiting) return next()
    await waiting
    const decision = await next()
    if (decision.kind !== 'enter' || signal.aborted) return decision
    const late = PATCHES.inboxClaim.use(agent)?.(turn) ?? []
    return { ...decision, messages: [...late, ...decision.messages] }
  })
}
