// A copy of a session's log, from which a fork starts.
import * as sessions from '@deepseek-ai/dsh-session'
import type { Session, SessionEvent } from '../dsh.ts'
import { appendEvent, eventsOf, lastEventOf, logOf } from './events.ts'
import { isPlanning } from './rights.ts'

type Events = readonly SessionEvent[]

export interface Seed {
  events: Events
  /** How many of them are the parent's own. The rest close its open calls and its open turn. */
  copied: number
}

interface NewerSessions {
  buildForkSeed?(this: void, events: Events, lastSeq: number): Events
}

export const logLengthOf = (session: Session): number => eventsOf(session).length

/** The log's first `length` events. Open calls and an open turn are closed by the events that DSH writes for that. */
export function seedOf(session: Session, length?: number): Seed {
  const own = eventsOf(session).slice(0, length)
  const { buildForkSeed } = { ...sessions } as NewerSessions
  if (own.length === 0) return { events: [], copied: 0 }
  const events = buildForkSeed?.(own, own.length - 1) ?? [...own, ...sessions.interruptedTurnClosers(own)]
  return { events, copied: own.length }
}

/** The options of `agents.create` that make a fork. The closing events count as inherited too. */
export function seedOptions({ events, copied }: Seed, parent: Session): { seed: Events; meta: object } {
  // `buildForkSeed` cannot be the test: DSH 0.1.5 lacks it, but already ignores `seedLength`.
  const isNewer = 'inheritedEventCount' in parent
  const meta = { parentSession: parent.id, ...(isNewer ? { isSeeded: true } : { seedLength: events.length }) }
  // DSH reads `parentSource` from 0.2.2 on, where a store may share the parent's rows in place of copying them.
  const newer = { inheritedEventCount: events.length, parentSource: { sessionId: parent.id, endSeq: copied } }
  return { seed: events, meta, ...(isNewer && newer) }
}

/** Undoes choices that a fork has copied from its parent, and that would otherwise win over its own. */
export function resetInheritedChoices(session: Session, preset: string | undefined): void {
  if (preset && lastEventOf(session, 'agent-preset/selected'))
    appendEvent(session, 'agent-preset/selected', { agentPreset: preset })
  if (isPlanning(session)) appendEvent(session, 'plan/mode', { active: false })
}

/** Whether the session has made a request of its own. A fork starts with the header of its parent's last. */
export function hasMadeRequest(session: Session): boolean {
  if (!session.requestHeader()) return false
  const { events, inherited } = logOf(session)
  return events.findLastIndex(({ type }) => type === 'request/header') >= inherited
}
