// A session is not done while its children work, though DSH sees it idle.
import { type Agent, extendChildWaits, hasRunningGoal, reportWorkBelow } from '@dsh-subagent-suite/host/agents'
import { inboxOf } from '@dsh-subagent-suite/host/log'
import { exitsWhenIdle } from '@dsh-subagent-suite/host/plugin'
import { until } from '@dsh-subagent-suite/kit/plugin'
import type { Deps } from '../children/deps.ts'

export function outlastChildren({ ctx, store, channel, lineage, registry, unloaded }: Deps): void {
  const mayReport = ({ id }: Agent): boolean => registry.descendantsOf(id).some(child => child.busy || child.reporting)

  const goalsWait = extendChildWaits(ctx, async parent => {
    if (!mayReport(parent)) return false
    await until(ctx, ['subagent-templates/change'], () => !mayReport(parent) || undefined, unloaded)
    return true
  })

  /** A headless run would exit, and a goal that does not wait would start its next round. */
  const mustNotIdle = (agent: Agent): boolean =>
    (exitsWhenIdle(ctx) && !store.get(agent.id)) || (!goalsWait() && hasRunningGoal(ctx, agent))

  /** Mail that would not wake an idle session does not end the wait either. */
  function hasNews(agent: Agent): boolean {
    const mail = channel.inspect({ to: agent.id })
    return inboxOf(agent).some(({ id }) => mail.find(message => message.id === id)?.wakes ?? true)
  }

  // The turn of a session that must not idle stays open until mail arrives, or no descendant can send any.
  ctx.on('agent/turn-stopping', async ({ agent, signal }) => {
    if (!mustNotIdle(agent)) return
    const changes = ['subagent-templates/change', 'agent/inbox/inserted'] as const
    const mayGoOn = (): true | undefined => hasNews(agent) || !mayReport(agent) || undefined
    await until(ctx, changes, mayGoOn, AbortSignal.any([signal, unloaded]))
  })

  reportWorkBelow(ctx, id =>
    lineage
      .sessionsBelow(id)
      .map(record => registry.view(record))
      .filter(({ busy, commands }) => busy || commands),
  )
}
