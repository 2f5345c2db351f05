import type { Context } from '@deepseek-ai/cordis'
import { liveAgent } from '../agents/lifetime.ts'
import { until } from '../plugin/waiting.ts'
import { type CallFate, eventsOf, fateOfCall, flushLog, onLogged, readLog } from './log.ts'

/** Waits until a stored log says what the model got for a tool call. It is still `running` if the signal aborts. */
export async function finalFateOfCall(
  ctx: Context,
  sessionId: string,
  position: number,
  signal: AbortSignal,
): Promise<CallFate> {
  const agent = liveAgent(ctx, sessionId)
  if (!agent) return fateOfCall((await readLog(ctx, sessionId)) ?? [], position)
  let mayHaveEnded = true
  // Reading the log copies it, so it is read only after an event that can end a call.
  const stop = onLogged(agent.ctx, ({ id }, { type }) => {
    mayHaveEnded ||= id === sessionId && (type === 'tool/result' || type === 'turn/end')
  })
  const read = (): CallFate | undefined => {
    const fate = mayHaveEnded ? fateOfCall(eventsOf(agent.session), position) : 'running'
    mayHaveEnded = false
    return fate === 'running' ? undefined : fate
  }
  const fate = await until(ctx, ['session/event'], read, signal).finally(stop)
  if (fate) await flushLog(ctx, agent.session)
  return fate ?? 'running'
}
