import type { Context } from '@deepseek-ai/cordis'
import { openTable, startStoredFeature, whenServing } from '@dsh-subagent-suite/host'
import { Journal } from './journal.ts'
import { serveRoutes } from './routes.ts'
import { createRemoval } from './service.ts'
import { toolsOver } from './tools.ts'

export type * from './api.ts'

export const name = 'subagent-delete'

async function start(ctx: Context): Promise<void> {
  const table = await openTable(ctx, 'subagent_removal', 'journal')
  ctx.effect(() => () => table.close())
  const removal = createRemoval(ctx, new Journal(table))
  const tools = toolsOver(removal)
  for (const tool of [tools.list, tools.release, tools.delete]) ctx.tools.register(tool)
  ctx.provide('subagentRemoval', removal)
  whenServing(ctx, scope => serveRoutes(scope, removal))
}

export const apply = (ctx: Context): Promise<void> =>
  startStoredFeature(ctx, { name: 'subagent deletion', needs: ['tools', 'sessions', 'agents'], start })
