// Keeps each worktree's summary and ref up to date when its files change outside a turn that gives a result.
import type { Context } from '@deepseek-ai/cordis'
import type { Child } from '@dsh-subagent-suite/templates-core'
import type { SubagentWorktrees } from './api.ts'
import { recordOf } from './record.ts'

/** The child whose worktree the session works in, which may be itself. */
function holderOf(ctx: Context, sessionId: string): Child | undefined {
  const child = ctx.subagentTemplates.child(sessionId)
  return !child || recordOf(child) ? child : holderOf(ctx, child.parentId)
}

/** Reads the worktree that the session works in. One whose child is at work is read with that child's result. */
export async function readAgain(ctx: Context, worktrees: SubagentWorktrees, sessionId: string): Promise<void> {
  const holder = holderOf(ctx, sessionId)
  // It may be in the middle of a delete. Any other failure comes again at the next merge, which reports it.
  if (holder && !holder.busy) await worktrees.changes(holder.id).catch(() => {})
}

/** A stopped turn has no result, neither the child's own nor that of a helper in its checkout. */
export function readAfterStops(ctx: Context, worktrees: SubagentWorktrees): void {
  const working = new Set<string>()
  ctx.on('subagent-templates/change', id => {
    const child = ctx.subagentTemplates.child(id)
    if (child?.busy) working.add(id)
    else if (working.delete(id) && child?.outcome === 'stopped') void readAgain(ctx, worktrees, id)
  })
}
