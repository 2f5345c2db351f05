import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { Disposer, Session, SessionEvent } from '../dsh.ts'
import { type NewerSession, newerService } from '../newer.ts'
import { servicesOf } from '../plugin/context.ts'
import { messageOf } from '../plugin/warnings.ts'

/** The whole log. DSH copies it whenever it has grown, so fold it once and follow `session/event` after that. */
export const eventsOf = (session: Session & NewerSession): readonly SessionEvent[] =>
  session.snapshotEvents?.() ?? session.events

/** The latest event of a type that the declarations of DSH 0.1's core packages do not have. */
export const lastEventOf = (
  session: Session,
  type: string,
): { time: number; data: Record<string, unknown> } | undefined =>
  eventsOf(session).findLast(event => event.type === type) as ReturnType<typeof lastEventOf>

/** Logs an event of such a type. It must be one that DSH itself writes. */
export const appendEvent = (session: Session, type: string, data: unknown): void =>
  void (session as { append(type: string, data: unknown): unknown }).append(type, data)

/** Hears every session's events. Cordis would otherwise work out the listener's scope for each streamed chunk. */
export const onLogged = (ctx: Context, listener: (session: Session, event: SessionEvent) => void): Disposer =>
  ctx.on('session/event', listener, { global: true })

/** Resolves once everything logged so far would survive a crash. */
export async function flushLog(ctx: Context, session: Session): Promise<void> {
  const sessions = servicesOf(ctx).get('sessions')
  if (!sessions) throw new Error('DSH is shutting down')
  try {
    await sessions.flush(session)
  } catch (error) {
    // DSH 0.2 throws this for a session that is closing, but only after it has written every event.
    if (!(error instanceof Error && error.name === 'SessionHandleClosedError')) throw error
  }
}

export interface Log {
  events: readonly SessionEvent[]
  /** How many of them a fork inherited from its parent. */
  inherited: number
}

export const logOf = (session: Session & NewerSession): Log => ({
  events: eventsOf(session),
  inherited: session.inheritedEventCount ?? session.header.seedLength ?? 0,
})

/**
 * Reads a log without opening its session; a turn cut off by a crash reads as ended. Gives
 * undefined if there is no such session, and rejects if the log cannot be read.
 */
export async function readLog(ctx: Context, id: string): Promise<Log | undefined> {
  const live = ctx.get('sessions')?.get(id as SessionId)
  if (live) return logOf(live)
  try {
    return await readStoredLog(ctx, id)
  } catch (error) {
    if (messageOf(error) === `session "${id}" not found`) return undefined
    throw error
  }
}

async function readStoredLog(ctx: Context, id: string): Promise<Log> {
  const persistence = ctx.get('sessionPersistence')
  if (!persistence) throw new Error('this profile stores no sessions')
  const query = newerService(ctx, 'sessionQuery')
  if (!query?.observeSession) {
    const { events, meta } = await persistence.inspect(id as SessionId)
    return { events, inherited: meta.seedLength ?? 0 }
  }
  const lease = await query.observeSession(id, { projectionMode: 'none' })
  const { events, inheritedEventCount: inherited } = lease
  lease[Symbol.dispose]()
  return { events, inherited }
}
