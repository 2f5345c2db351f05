import type { Agent, Disposer } from '../dsh.ts'
import { stopTurn } from './turns.ts'

/** Ends each of the agent's turns after this many steps, unless it was about to end anyway. */
export function limitSteps(agent: Agent, maxSteps: number): Disposer {
  let reply: 'answer' | 'calls' | undefined
  return agent.ctx.on('session/event', (session, event) => {
    if (session !== agent.session) return
    if (event.type === 'step/start') reply = undefined
    if (event.type === 'assistant/message') {
      reply = event.data.message.content.some(({ type }) => type === 'tool-call') ? 'calls' : 'answer'
    }
    if (event.type !== 'step/end' || event.data.step < maxSteps) return
    if (reply === 'calls' || (reply === 'answer' && agent.inbox.nextStep.length > 0)) stopTurn(agent, 'maxSteps')
  })
}
