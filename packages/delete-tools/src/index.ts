import type { Context } from '@deepseek-ai/cordis'
import { Lanes, openTable, startStoredFeature, whenServing } from '@dsh-subagent-suite/host'
import { Journal } from './journal.ts'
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
  const table = await openTable(ctx, 'subagent_removal', 'journal')
  const lanes = new Lanes()
  const removal = createRemoval(ctx, new Journal(table), lanes)
  const shelf = new Shelf(ctx, toolsOver(removal))
  ctx.effect(function* () {
    yield () => lanes.drain().then(() => table.close())
    yield ctx.provide('subagentRemoval', { ...removal, takeOverTools: () => shelf.takeOver() })
    // Closed first, so that a taker who leaves with the service does not bring the tools back.
    yield shelf.open()
  })
  whenServing(ctx, scope => serveRoutes(scope, removal))
}
