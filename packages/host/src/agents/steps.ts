import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '../dsh.ts'
import { nextLogEventOf } from '../log/read.ts'
import { hasMadeRequest } from '../log/seed.ts'

/** Waits for a new agent's first request, and says whether one was put together. Its input is logged by then. */
export async function awaitFirstRequest(agent: Agent, signal: AbortSignal): Promise<boolean> {
  if (!hasMadeRequest(agent.session)) await nextLogEventOf(agent, ['request', 'turn-end'], signal)
  return hasMadeRequest(agent.session)
}

/** Holds each request until `mayAsk` resolves. A stop that comes meanwhile still keeps the request from leaving. */
export function beforeRouting(ctx: Context, mayAsk: (agent: Agent, signal: AbortSignal) => Promise<void>): void {
  ctx.on('agent/request', async ({ agent, signal }, next) => {
    await mayAsk(agent, signal)
    return next()
  })
}
