import type { Context } from '@deepseek-ai/cordis'
import { readKeys, requireCore, startFeature, tolerantConfig } from '@dsh-subagent-suite/kit/plugin'
import { dshHomePath, keepsRecords } from '@dsh-subagent-suite/kit/storage'
import { cleanUpAfterDeletes, cleanUpAtExit } from './clean-up.ts'
import { Config, fields } from './config.ts'
import { createFollowing } from './following.ts'
import { readAfterStops } from './freshness.ts'
import { offerIsolation } from './isolation.ts'
import { serveOccupants } from './occupants.ts'
import { serveViews } from './panel.ts'
import { restIdleCheckouts } from './resting.ts'
import { createService } from './service.ts'
import { Shelf } from './shelf.ts'
import { lendMergeTool } from './tool.ts'
import { Trials } from './trials.ts'
import { Merger } from './worktree/merger.ts'
import { WorktreeStore } from './worktree/store.ts'

export type * from './api.ts'
export { Config }

export const name = 'subagent-worktrees'

export async function apply(ctx: Context, base: Config): Promise<void> {
  const needs = ['agents', 'systemPrompt', 'tools', 'subagentTemplates']
  return startFeature(ctx, { name, needs, start: scope => start(scope, base) })
}

function start(ctx: Context, base: Config): void {
  requireCore(ctx.subagentTemplates, 4)
  const config = tolerantConfig(ctx, { role: name, schema: Config, base, read: written => readKeys(fields, written) })
  // The folder that holds each child's `plan.ownFolder`.
  const store = new WorktreeStore(dshHomePath('subagent-folders'), config, { temporary: !keepsRecords(ctx) })
  const trials = new Trials(ctx, store, config)
  const following = createFollowing(ctx, store, config)
  const worktrees = createService(ctx, { merger: new Merger(store, config), following, trials })
  offerIsolation(ctx, { store, worktrees, following }, config)
  serveOccupants(ctx, store, config)
  restIdleCheckouts(ctx, store)
  lendMergeTool(ctx, worktrees, trials)
  cleanUpAfterDeletes(ctx, store)
  cleanUpAtExit(ctx, store)
  readAfterStops(ctx, worktrees)
  serveViews(ctx, worktrees, new Shelf(ctx, store))
  ctx.provide('subagentWorktrees', worktrees)
}
