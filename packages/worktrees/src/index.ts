import type { Context } from '@deepseek-ai/cordis'
import { readKeys, requireCore, startFeature, tolerantConfig } from '@dsh-subagent-suite/host/plugin'
import { dshHomePath } from '@dsh-subagent-suite/host/storage'
import { cleanUpAfterDeletes } from './clean-up.ts'
import { Config, fields } from './config.ts'
import { offerIsolation } from './isolation.ts'
import { createService } from './service.ts'
import { lendMergeTool } from './tool.ts'
import { Merger } from './worktree/merger.ts'
import { WorktreeStore } from './worktree/store.ts'

export type {
  Changes,
  Commit,
  FileChange,
  Merged,
  MergeOutcome,
  SubagentWorktrees,
  Summary,
  Totals,
  Undone,
} from './api.ts'
export { Config }

export const name = 'subagent-worktrees'

export async function apply(ctx: Context, base: Config): Promise<void> {
  const needs = ['agents', 'tools', 'subagentTemplates']
  return startFeature(ctx, { name, needs, start: scope => start(scope, base) })
}

function start(ctx: Context, base: Config): void {
  requireCore(ctx.subagentTemplates, 2)
  const config = tolerantConfig(ctx, { role: name, schema: Config, base, read: written => readKeys(fields, written) })
  // The folder that holds each child's `plan.ownFolder`.
  const store = new WorktreeStore(dshHomePath('subagent-folders'), config)
  const worktrees = createService(ctx, new Merger(store, config))
  offerIsolation(ctx, store, worktrees)
  lendMergeTool(ctx, worktrees)
  cleanUpAfterDeletes(ctx, store)
  ctx.provide('subagentWorktrees', worktrees)
}
