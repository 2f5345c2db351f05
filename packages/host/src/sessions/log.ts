import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { Agent, Disposer, Session, SessionEvent } from '../dsh.ts'
import { type NewerSession, newerEvent, newerService } from '../newer.ts'
import { messageOf } from '../plugin/log.ts'

/** The whole log. DSH copies it whenever it has grown, so fold it once and follow `session/event` after that. */
export const eventsOf = (session: Session & NewerSession): readonly SessionEvent[] =>
  session.snapshotEvents?.() ?? session.events

/** The log without what a fork inherited. */
export const ownEventsOf = (session: Session & NewerSession): readonly SessionEvent[] =>
  eventsOf(session).slice(session.inheritedEventCount ?? session.header.seedLength ?? 0)

/** Hears every session's events. Cordis would otherwise work out the listener's scope for each streamed chunk. */
export const onLogged = (ctx: Context, listener: (session: Session, event: SessionEvent) => void): Disposer =>
  ctx.on('session/event', listener, { global: true })

/** Resolves once everything logged so far would survive a crash. */
export async function flushLog(ctx: Context, session: Session): Promise<void> {
  const sessions = ctx.get('sessions')
  if (!sessions) throw new Error('DSH is shutting down')
  await sessions.flush(session)
}

/**
 * Reads a log without opening its session; a turn cut off by a crash reads as ended. Gives
 * undefined if there is no such session, and rejects if the log cannot be read.
 */
export async function readLog(ctx: Context, id: string): Promise<readonly SessionEvent[] | undefined> {
  const live = ctx.get('sessions')?.get(id as SessionId)
  if (live) return eventsOf(live)
  try {
    return await readStoredLog(ctx, id)
  } catch (error) {
    if (messageOf(error) === `session "${id}" not found`) return undefined
    throw error
  }
}

async function readStoredLog(ctx: Context, id: string): Promise<readonly SessionEvent[]> {
  const persistence = ctx.get('sessionPersistence')
  if (!persistence) throw new Error('this profile stores no sessions')
  const query = newerService(ctx, 'sessionQuery')
  if (!query?.observeSession) return (await persistence.inspect(id as SessionId)).events
  const lease = await query.observeSession(id, { projectionMode: 'none' })
  const { events } = lease
  lease[Symbol.dispose]()
  return events
}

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
    // DSH 0.2 moved the flag from the first block to the message.
    const message: { isError?: boolean; content: readonly { isError?: boolean }[] } = event.data.message
    return (message.isError ?? message.content[0]?.isError) ? 'threw' : 'returned'
  }
  return 'running'
}

/** Tools that hold their call open until the user answers. */
const ASKS_USER = ['ask_user_question', 'exit_plan_mode']

/** Calls made from `run_code`. DSH 0.2 renamed both events. */
const startsNestedCall = (event: SessionEvent): event is SessionEvent<'tool/code-dispatch-start'> =>
  ['tool/code-dispatch-start', 'tool/ptc-dispatch-start'].includes(event.type)
const endsNestedCall = (event: SessionEvent): event is SessionEvent<'tool/code-dispatch'> =>
  ['tool/code-dispatch', 'tool/ptc-dispatch'].includes(event.type)

/** Keeps `open` as the set of prompts that wait for the user. */
export function trackPrompts(open: Set<string>, event: SessionEvent): void {
  if (event.type === 'approval/asked') open.add(event.data.id)
  else if (event.type === 'approval/decided') open.delete(event.data.id)
  else if (event.type === 'tool/call' && ASKS_USER.includes(event.data.name)) open.add(event.data.callId)
  else if (event.type === 'tool/result') open.delete(event.data.message.source.callId)
  else if (startsNestedCall(event) && ASKS_USER.includes(event.data.name)) open.add(event.data.subCallId)
  else if (endsNestedCall(event)) open.delete(event.data.subCallId)
  else if (event.type === 'turn/end') open.clear()
}

/** A piece of a reply as it streams. A request that fails leaves only these: DSH logs no message for it. */
export function replyPartOf(event: SessionEvent): { text: string; failed: boolean } | undefined {
  // DSH 0.2 logs no chunks, and one event for each attempt that gave no message.
  const runs = newerEvent(event, 'assistant/attempt')?.stream.filter(({ type }) => type === 'text-chunks')
  if (runs) return { text: runs.flatMap(({ texts }) => texts).join(''), failed: true }
  if (event.type !== 'assistant/chunk') return undefined
  const { chunk } = event.data
  if (chunk.type === 'text-delta') return { text: chunk.text, failed: false }
  return chunk.type === 'finish' && chunk.reason.kind === 'error' ? { text: '', failed: true } : undefined
}
