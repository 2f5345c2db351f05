import type { Agent, Disposer } from '../dsh.ts'
import { onLogged } from '../sessions/log.ts'
import { stopTurn } from './turns.ts'

/** Ends each of the agent's turns after this many steps, unless it was about to end anyway. */
export function limitSteps(agent: Agent, maxSteps: number): Disposer {
  let reply: 'answer' | 'calls' | undefined
  return onLogged(agent.ctx, (session, event) => {
    if (session !== agent.session) return
    if (event.type === 'step/start') reply = undefined
    if (event.type === 'assistant/message') {
      reply = event.data.message.content.some(({ type }) => type === 'tool-call') ? 'calls' : 'answer'
    }
    if (event.type !== 'step/end' || event.data.step < maxSteps) return
    if (reply === 'calls' || (reply === 'answer' && agent.inbox.nextStep.length > 0)) stopTurn(agent, 'maxSteps')
  })
}

/** Waits for a new agent's first request, and says whether it was put together in time. Its input is logged by then. */
export async function firstRequestWithin(agent: Agent, ms: number): Promise<boolean> {
  if (agent.session.requestHeader()) return true
  const { promise, resolve } = Promise.withResolvers<boolean>()
  const timer = setTimeout(resolve, ms, false)
  const stop = onLogged(agent.ctx, (session, { type }) => {
    if (session === agent.session && (type === 'request/header' || type === 'turn/end')) resolve(type !== 'turn/end')
  })
  return promise.finally(() => (clearTimeout(timer), stop()))
}
