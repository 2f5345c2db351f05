import type { Context } from '@deepseek-ai/cordis'
import { eachAgent } from '@dsh-subagent-suite/kit/agents'
import { logEventsOf, onLogEventOf } from '@dsh-subagent-suite/kit/log'
import { routeOf } from '@dsh-subagent-suite/kit/models'
import { inBackground } from '@dsh-subagent-suite/kit/plugin'
import { failOver, routeWasPicked } from '@dsh-subagent-suite/kit/unstable'
import { diagnose } from './outages.ts'
import { hasPickedRoute, PICKED } from './picks.ts'
import type { Pools } from './pools.ts'
import type { Traffic } from './traffic.ts'

/** Follows every open child that has a pool: where it is, whether the user took over, and when it must move. */
export function followMembers(ctx: Context, pools: Pools, traffic: Traffic): void {
  const records = ctx.subagentChildren

  eachAgent(ctx, agent => {
    const { id, session } = agent
    if (records.get(id)?.profile?.pool === undefined) return

    const noteRoute = (): void => {
      traffic.place(id, routeOf(agent))
      if (hasPickedRoute(records.get(id)) || !routeWasPicked(logEventsOf(session))) return
      inBackground(`record the model picked for ${id}`, ctx.subagentTemplates.setData(id, PICKED, true))
    }
    noteRoute()
    const stopNoting = onLogEventOf(agent, event => {
      if (event.kind === 'request') noteRoute()
      if (event.kind === 'reply' && !event.interrupted) traffic.answered(routeOf(agent))
    })
    const stopFailover = failOver(agent, {
      async recover(attempt) {
        const diagnosis = diagnose(attempt.failure)
        if (!diagnosis) return undefined
        noteRoute()
        const record = records.get(id)
        return record ? pools.recover(record, { ...attempt, ...diagnosis }) : { kind: 'stay' }
      },
      recovered: route => pools.reopen(route),
    })
    return () => {
      stopFailover()
      stopNoting()
      traffic.forget(id)
    }
  })

  ctx.effect(() =>
    ctx.subagentTemplates.addListener('result', -50, result => {
      const pool = records.get(result.child.id)?.profile?.pool
      if (pool === undefined) return
      const { accounts, wording } = pools.emptyAccounts(pool)
      if (accounts.length > 0) result.addFact('emptyAccounts', accounts, wording.join(' '))
    }),
  )

  // A child was deleted, or its spawn failed after it was given a route.
  ctx.on('subagent-templates/change', childId => {
    if (!records.get(childId)) traffic.forget(childId)
  })
}
