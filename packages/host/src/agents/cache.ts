import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '../dsh.ts'
import { hasNewerLogs } from '../newer.ts'
import { inBackground } from '../plugin/warnings.ts'

interface ProjectionCache {
  write(session: Session): Promise<void>
}

/**
 * DSH 0.2 caches a session as it opens, when a new child has no title and no turn, and next after some seconds. If DSH
 * ended in between, its list would hide the child as blank. So these sessions are cached again at their first step.
 */
export function cacheAtFirstStep(ctx: Context, isChosen: (sessionId: string) => boolean): void {
  const opened = new WeakSet<Session>()
  ctx.on('session/created', session => void (isChosen(session.id) && opened.add(session)))
  ctx.on('session/event', (session, { type }) => {
    if (type !== 'step/start' || !opened.delete(session) || !hasNewerLogs(ctx)) return
    const cache = ctx.get('sessionProjectionCache' as string) as ProjectionCache | undefined
    if (cache) inBackground(`cache session ${session.id}`, cache.write(session))
  })
}
