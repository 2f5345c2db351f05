// What the user chooses for a session in the page. DSH 0.2 still takes these once it has closed the log's file.
import type { Context } from '@deepseek-ai/cordis'
import type { Disposer, Session, SessionEvent } from '../dsh.ts'
import { appendEvent, eventsOf, onLogged } from './events.ts'

const CHOICES = [
  'sandbox/mode',
  'approval/policy',
  'permission/preset',
  'plan/mode',
  'model/selection',
  'session/title',
]

export const onChoice = (ctx: Context, session: Session, listener: (choice: SessionEvent) => void): Disposer =>
  onLogged(ctx, (each, event) => void (each === session && CHOICES.includes(event.type) && listener(event)))

/** Logs those of the choices that the session lost when it closed. */
export function restoreChoices(session: Session, choices: readonly SessionEvent[]): void {
  const events = eventsOf(session)
  for (const { seq, type, data, time } of choices) if (events[seq]?.time !== time) appendEvent(session, type, data)
}
