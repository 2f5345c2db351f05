import type { Context } from '@deepseek-ai/cordis'
import { dropSessions, listenAt } from '@dsh-subagent-suite/kit/client'
import { type Erased, EVENTS_PATH } from '../wire.ts'

export function apply(ctx: Context): void {
  ctx.inject(['sessions'], scope => {
    const drop = (message: unknown): void => {
      const { sessionIds, parentIds } = message as Erased
      dropSessions(scope, sessionIds, parentIds).catch(console.warn)
    }
    scope.effect(() => listenAt(EVENTS_PATH, drop))
  })
}
