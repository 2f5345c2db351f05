// Pools of the `dsh-llm-quota-retry` plugin, which does its own failover.
import type { Context } from '@deepseek-ai/cordis'
import { eachAgent } from '@dsh-subagent-suite/kit/agents'
import type { Session } from '@dsh-subagent-suite/kit/log'
import { inBackground } from '@dsh-subagent-suite/kit/plugin'
import type { Route } from '@dsh-subagent-suite/mapping-store'
import type { PoolProvider } from '@dsh-subagent-suite/templates-core'
import { hasPickedRoute } from './picks.ts'

/** Its first versions have no pools, and `setPool` was once `assignPool`. */
interface QuotaRetry {
  pickRoute?(pool: string): Promise<Route | undefined>
  setPool?(session: Session, pool: string): unknown
  assignPool?(session: Session, pool: string): unknown
}

/** Offers that plugin every pool that is not ours. Only asking it for a route tells whether it has one. */
export function lendPools(ctx: Context, ours: Pick<PoolProvider, 'has'>): void {
  const service = ctx.get('llmQuotaRetry') as QuotaRetry
  if (!service.pickRoute) return

  ctx.effect(() =>
    ctx.subagentTemplates.addPools({
      has: pool => !ours.has(pool),
      async pick(pool) {
        const route = await service.pickRoute?.(pool)
        if (!route) throw new Error(`There is no route pool ${JSON.stringify(pool)}.`)
        const { provider, model, reasoningEffort } = route
        return { provider, model, ...(reasoningEffort && { reasoningEffort }) }
      },
    }),
  )

  const enrol = async (session: Session, pool: string): Promise<unknown> =>
    service.setPool ? service.setPool(session, pool) : service.assignPool?.(session, pool)

  eachAgent(ctx, ({ id, session }) => {
    const record = ctx.subagentChildren.get(id)
    const pool = record?.profile?.pool
    if (pool === undefined || ours.has(pool) || hasPickedRoute(record)) return
    inBackground(`put session ${id} in pool "${pool}"`, enrol(session, pool))
  })
}
