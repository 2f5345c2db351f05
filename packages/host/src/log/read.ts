// A session's own events. What a fork inherited belongs to its parent, and is left out.
import { addAbortListener } from 'node:events'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent, Disposer, Session } from '../dsh.ts'
import { type Log, logOf, onLogged, readLog } from './events.ts'
import { type LogEvent, toLogEvent } from './log-event.ts'

const logEventsIn = ({ events, inherited }: Log): LogEvent[] =>
  events.slice(inherited).flatMap(raw => toLogEvent(raw) ?? [])

/** Costs as much as the log is long. Call it once, and follow `onLogEvent` after that. */
export const logEventsOf = (session: Session): LogEvent[] => logEventsIn(logOf(session))

/** Does not open the session. Undefined if there is no such session; rejects if its log cannot be read. */
export async function readLogEvents(ctx: Context, id: string): Promise<LogEvent[] | undefined> {
  const log = await readLog(ctx, id)
  return log && logEventsIn(log)
}

/** Hears the events of every session as they are logged. */
export const onLogEvent = (ctx: Context, listener: (sessionId: string, event: LogEvent) => void): Disposer =>
  onLogged(ctx, (session, raw) => {
    const event = toLogEvent(raw)
    if (event) listener(session.id, event)
  })

/** Hears one agent's events, until it closes. */
export const onLogEventOf = (agent: Agent, listener: (event: LogEvent) => void): Disposer =>
  onLogged(agent.ctx, (session, raw) => {
    const event = session === agent.session && toLogEvent(raw)
    if (event) listener(event)
  })

/** Resolves at the agent's next event of one of these kinds, or once the signal has aborted. */
export function nextLogEventOf(agent: Agent, kinds: readonly LogEvent['kind'][], signal: AbortSignal): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>()
  const onAbort = addAbortListener(signal, () => resolve())
  const stop = onLogEventOf(agent, ({ kind }) => kinds.includes(kind) && resolve())
  return promise.finally(() => (stop(), onAbort[Symbol.dispose]()))
}
