import type { Context } from '@deepseek-ai/cordis'
import { requireCore, startFeature, tolerantConfig } from '@dsh-subagent-suite/kit/plugin'
import { listIn, servePanel } from '@dsh-subagent-suite/kit/web'
import { Accounts } from './accounts.ts'
import type { SubagentPools } from './api.ts'
import { Config, readConfig, type Settings } from './config.ts'
import { followMembers } from './members.ts'
import { Pools } from './pools.ts'
import { lendPools } from './quota-retry.ts'
import { Traffic } from './traffic.ts'

export type * from './api.ts'
export { Config, type Pool } from './config.ts'

export const name = 'subagent-route-pools'

export async function apply(ctx: Context, base: Config): Promise<void> {
  return startFeature(ctx, {
    name,
    needs: ['subagentTemplates', 'subagentChildren'],
    start: scope => start(scope, base),
  })
}

function start(ctx: Context, base: Config): void {
  requireCore(ctx.subagentTemplates, 4)
  const accounts = new Accounts(ctx)
  const onChange = (): void => accounts.reopenAll()
  const config = tolerantConfig(ctx, { role: name, schema: Config, base, read: readConfig, onChange }) as () => Settings
  // A child that is not known yet is still being started.
  const traffic = new Traffic(
    childId => (ctx.subagentTemplates.child(childId)?.status ?? 'working') === 'working',
    provider => accounts.restOf(provider)?.until,
  )
  const pools = new Pools(ctx, config, traffic, accounts)

  ctx.effect(() => () => accounts.reopenAll())
  followMembers(ctx, pools, traffic)
  ctx.effect(() => ctx.subagentTemplates.addPools(pools))
  ctx.inject(['llmQuotaRetry'], scope => lendPools(scope, pools))
  const status: SubagentPools['status'] = poolName => {
    const pool = pools.get(poolName)
    return pool && traffic.status(pool.routes, Date.now())
  }
  servePanel(ctx, { id: name, calls: { statuses: input => listIn(input, 'names').map(each => status(each) ?? []) } })
  ctx.provide('subagentPools', { status })
}
