import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '../dsh.ts'
import { onLogEventOf } from '../log/read.ts'
import { hasMadeRequest } from '../log/seed.ts'
import { finishesWithin } from '../plugin/waiting.ts'

/** Waits for a new agent's first request, and says whether it was put together in time. Its input is logged by then. */
export async function firstRequestWithin(agent: Agent, ms: number): Promise<boolean> {
  if (hasMadeRequest(agent.session)) return true
  const { promise: requestOrEnd, resolve } = Promise.withResolvers<void>()
  const stop = onLogEventOf(agent, ({ kind }) => (kind === 'request' || kind === 'turn-end') && resolve())
  await finishesWithin(requestOrEnd, ms).finally(stop)
  return hasMadeRequest(agent.session)
}

/** Holds each request until `mayAsk` resolves. A stop that comes meanwhile still keeps the request from leaving. */
export function beforeRouting(ctx: Context, mayAsk: (agent: Agent, signal: AbortSignal) => Promise<void>): void {
  ctx.on('agent/request', async ({ agent, signal }, next) => {
    await mayAsk(agent, signal)
    return next()
  })
}
