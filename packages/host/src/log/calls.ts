import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { Agent, SessionEvent } from '../dsh.ts'
import { eventsOf, flushLog, readLog } from './events.ts'
import { isErrorResult } from './log-event.ts'
import { nextLogEventOf } from './read.ts'

/** Where the model's tool call stands in the log. Providers may reuse call ids, so the position is its identity. */
export function positionOfCall(agent: Agent, callId: string): number {
  const isCall = (event: SessionEvent): boolean => event.type === 'tool/call' && event.data.callId === callId
  return eventsOf(agent.session).findLastIndex(isCall)
}

/** Results that DSH writes in place of a tool's own, when the call was cancelled or died with the host. */
const STAND_IN_CODES = ['ABORTED', 'ABORTED_BEFORE_DISPATCH', 'TOOL_OUTCOME_UNKNOWN', 'TOOL_NOT_STARTED']

export type CallFate = 'running' | 'returned' | 'threw' | 'lost'

/** What the model got for the tool call at a position. */
export function fateOfCall(events: readonly SessionEvent[], position: number): CallFate {
  const call = events[position]
  if (call?.type !== 'tool/call') return 'lost'
  for (let index = position + 1; index < events.length; index++) {
    const event = events[index]
    if (event?.type === 'turn/end') return 'lost'
    if (event?.type !== 'tool/result' || event.data.message.source.callId !== call.data.callId) continue
    if (STAND_IN_CODES.includes(event.data.error?.code ?? '')) return 'lost'
    return isErrorResult(event.data.message) ? 'threw' : 'returned'
  }
  return 'running'
}

export const readFateOfCall = async (ctx: Context, sessionId: string, position: number): Promise<CallFate> =>
  fateOfCall((await readLog(ctx, sessionId))?.events ?? [], position)

/** Waits until a stored log says what the model got for a tool call. It is still `running` if the signal aborts. */
export async function finalFateOfCall(
  ctx: Context,
  sessionId: string,
  position: number,
  signal: AbortSignal,
): Promise<CallFate> {
  const agent = ctx.get('agents')?.get(sessionId as SessionId)
  if (!agent) return readFateOfCall(ctx, sessionId, position)
  while (!signal.aborted) {
    const fate = fateOfCall(eventsOf(agent.session), position)
    if (fate !== 'running') return flushLog(ctx, agent.session).then(() => fate)
    // Reading the log copies it, so it is read again only after an event that can end a call.
    await nextLogEventOf(agent, ['call-end', 'turn-end'], signal)
  }
  return 'running'
}
