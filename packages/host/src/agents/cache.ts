import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '../dsh.ts'
import { hasNewerLogs } from '../newer.ts'
import { inBackground } from '../plugin/warnings.ts'

interface ProjectionCache {
  write(session: Session): Promise<void>
}

/** How many sessions the cache may lag behind. */
const MAX_LAG = 8

/**
 * DSH 0.2 caches a session as it opens, when a new child has no title and no turn, and next after some seconds. If DSH
 * ended in between, its list would hide the child as blank. So these sessions are cached again at their first step.
 *
 * The cache writes one session at a time, and holds the others in memory. The returned function waits until at
 * most `MAX_LAG` are left.
 */
export function cacheAtFirstStep(ctx: Context, isChosen: (sessionId: string) => boolean): () => Promise<void> {
  const opened = new WeakSet<Session>()
  const writing = new Set<Promise<unknown>>()
  ctx.on('session/created', session => void (isChosen(session.id) && opened.add(session)))
  ctx.on('session/event', (session, { type }) => {
    if (type !== 'step/start' || !opened.delete(session) || !hasNewerLogs(ctx)) return
    const cache = ctx.get('sessionProjectionCache' as string) as ProjectionCache | undefined
    if (!cache) return
    const write = cache.write(session).finally(() => writing.delete(write))
    writing.add(write)
    inBackground(`cache session ${session.id}`, write)
  })
  return async () => void (await Promise.allSettled([...writing].slice(0, -MAX_LAG)))
}
