import type { Context } from '@deepseek-ai/cordis'
import { dropSessions, hideErasedSubagents, listenAt } from '@dsh-subagent-suite/kit/client'
import { BASE_PATH, type Erased, EVENTS_PATH } from '../wire.ts'

async function erasedBelow(parentSessionId: string): Promise<string[]> {
  const response = await fetch(`${BASE_PATH}/list?${new URLSearchParams({ parentSessionId })}`)
  const { subagents = [] } = (await response.json()) as { subagents?: { id: string; mode: string; present: boolean }[] }
  return subagents.filter(({ mode, present }) => !present && mode !== 'external').map(({ id }) => id)
}

export function apply(ctx: Context): void {
  ctx.inject(['sessions'], scope => {
    const hide = hideErasedSubagents(scope, erasedBelow)
    const drop = (message: unknown): void => {
      const { sessionIds, parentIds } = message as Erased
      hide(sessionIds)
      dropSessions(scope, sessionIds, parentIds).catch(console.warn)
    }
    scope.effect(() => listenAt(EVENTS_PATH, drop))
  })
}
