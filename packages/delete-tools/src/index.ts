import type { Context } from '@deepseek-ai/cordis'
import { hideErasedAgents } from '@dsh-subagent-suite/host/erase'
import { KeyedQueue, startStoredFeature } from '@dsh-subagent-suite/kit/plugin'
import { openTable } from '@dsh-subagent-suite/kit/storage'
import { whenServing } from '@dsh-subagent-suite/kit/web'
import { Erasures } from './erasures.ts'
import { serveRoutes } from './routes.ts'
import { createRemoval } from './service.ts'
import { Shelf } from './shelf.ts'
import { toolsOver } from './tools.ts'

export type * from './api.ts'

export const name = 'subagent-delete'

export async function apply(ctx: Context): Promise<void> {
  return startStoredFeature(ctx, { name, needs: ['tools', 'sessions', 'agents'], start })
}

async function start(ctx: Context): Promise<void> {
  const table = await openTable(ctx, 'subagent_removal', 'journal', 'If a delete was cut short, repeat it.')
  const queue = new KeyedQueue()
  const removal = createRemoval(ctx, new Erasures(table), queue)
  const shelf = new Shelf(ctx, toolsOver(removal))
  ctx.effect(function* () {
    yield () => queue.drain().then(() => table.close())
    yield ctx.provide('subagentRemoval', { ...removal, takeOverTools: () => shelf.takeOver() })
    // Closed first, so that a taker who leaves with the service does not bring the tools back.
    yield shelf.open()
  })
  hideErasedAgents(ctx)
  whenServing(ctx, scope => serveRoutes(scope, removal))
}
