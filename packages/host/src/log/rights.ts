// A session's rights, which DSH keeps as events in its log.
import type { Context } from '@deepseek-ai/cordis'
import type { Session, SessionEvent } from '../dsh.ts'
import { servicesOf } from '../plugin/context.ts'
import { contained } from '../plugin/warnings.ts'
import { appendEvent, eventsOf, lastEventOf, onLogged } from './events.ts'

export type Sandbox = 'read-only' | 'workspace-write' | 'danger-full-access'

export interface Rights {
  sandbox: Sandbox
  /** `never` refuses whatever would need the user's approval. */
  approval: 'ask' | 'never'
}

const isMode = (event: SessionEvent): event is SessionEvent<'sandbox/mode'> => event.type === 'sandbox/mode'

/** A faster `sandboxPolicy.overrideOf`, which on DSH 0.2 updates every projection of the session first. */
const lastModeOf = (session: Session): SessionEvent<'sandbox/mode'>['data'] | undefined =>
  eventsOf(session).findLast(isMode)?.data

export function rightsOf(ctx: Context, session: Session): Rights {
  const services = servicesOf(ctx)
  const policy = services.get('sandboxPolicy')
  const approval = services.get('approval')
  return {
    // Without the policy service nothing is confined.
    sandbox: policy
      ? (lastModeOf(session)?.mode ?? policy.overrideOf(session) ?? policy.defaultMode)
      : 'danger-full-access',
    approval: approval?.overrideOf(session) ?? approval?.config.policy ?? 'ask',
  }
}

export function grant(session: Session, { sandbox, approval }: Rights): void {
  session.append('sandbox/mode', { mode: sandbox, source: 'delegation' })
  session.append('approval/policy', { policy: approval, source: 'delegation' })
}

/** Whether the session's sandbox is one that `grant` gave it, rather than the user's choice. */
export const isGranted = (session: Session): boolean => lastModeOf(session)?.source === 'delegation'

/** Whether the session is in plan mode, in which the user expects no file to change. */
export const isPlanning = (session: Session): boolean => lastEventOf(session, 'plan/mode')?.data.active === true

/** DSH 0.2's Auto is full access under a reviewer. A child that got the access alone would outrank its parent. */
export function inheritReview(parent: Session, child: Session, { sandbox }: Rights): void {
  const isAuto = sandbox === 'danger-full-access' && lastEventOf(parent, 'permission/preset')?.data.preset === 'auto'
  if (isAuto) appendEvent(child, 'permission/preset', { preset: 'auto' })
}

/**
 * Calls back after somebody changed a session's rights, other than by `grant`, with the sandbox that it
 * had before. One choice in the picker logs several events; they count as one change.
 */
export function onRightsChange(ctx: Context, listener: (session: Session, before: Sandbox | undefined) => void): void {
  const changing = new Set<Session>()
  onLogged(ctx, (session, event) => {
    if (event.type !== 'sandbox/mode' && event.type !== 'approval/policy') return
    if (event.data.source === 'delegation' || changing.has(session)) return
    changing.add(session)
    queueMicrotask(() => {
      changing.delete(session)
      const before = eventsOf(session).slice(0, event.seq).findLast(isMode)?.data.mode
      contained(`pass on the rights of session ${session.id}`, () => listener(session, before))
    })
  })
}
