// The page's calls on worktrees. The service holds the rules, so they are those of `merge_subagent`.
import type { Context } from '@deepseek-ai/cordis'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import type { SubagentWorktrees } from '@dsh-subagent-suite/worktrees'
import type { FileDiff, MergeAnswer } from './protocol.ts'

/** More would slow the page down. */
const MAX_DIFF_CHARS = 200_000

export function worktreesOf(ctx: Context): SubagentWorktrees {
  const worktrees = ctx.get('subagentWorktrees')
  if (!worktrees) throw new HarnessError('The worktrees package is not loaded.', 'no-worktrees')
  return worktrees
}

export async function diffOf(ctx: Context, childId: string, paths: string[]): Promise<FileDiff> {
  const whole = await worktreesOf(ctx).diff(childId, paths)
  return { text: whole.slice(0, MAX_DIFF_CHARS).toWellFormed(), cut: whole.length > MAX_DIFF_CHARS }
}

export async function merge(ctx: Context, childId: string, commit: boolean): Promise<MergeAnswer> {
  const outcome = await worktreesOf(ctx).merge(childId, { commit })
  if ('conflicts' in outcome) return { conflicts: outcome.conflicts, ignored: [], kept: [], commits: 0 }
  const { ignored, kept = [], commits = [] } = outcome
  return { conflicts: [], ignored, kept, commits: commits.length }
}
