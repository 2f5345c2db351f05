// The server half of the views in the panel. The service holds the rules, so they are those of `merge_subagent`.
import type { Context } from '@deepseek-ai/cordis'
import { type CallHandler, servePanel, textIn } from '@dsh-subagent-suite/kit/web'
import type { MergeOutcome, SubagentWorktrees } from './api.ts'
import { factsOf } from './isolation.ts'
import { type Calls, type FileDiff, ID, type MergeAnswer } from './protocol.ts'

/** More would slow the page down. */
const MAX_DIFF_CHARS = 200_000

function answerOf(outcome: MergeOutcome): MergeAnswer {
  if ('conflicts' in outcome) return { conflicts: outcome.conflicts, ignored: [], kept: [], commits: 0 }
  const { ignored, kept = [], commits = [] } = outcome
  return { conflicts: [], ignored, kept, commits: commits.length }
}

const callsOf = (worktrees: SubagentWorktrees): Record<keyof Calls, CallHandler> => ({
  changedFiles: async input => (await worktrees.changes(textIn(input, 'childId'))).files,
  async diff(input): Promise<FileDiff> {
    const paths = [textIn(input, 'path'), ...(input.from === undefined ? [] : [textIn(input, 'from')])]
    const whole = await worktrees.diff(textIn(input, 'childId'), paths)
    return { text: whole.slice(0, MAX_DIFF_CHARS).toWellFormed(), cut: whole.length > MAX_DIFF_CHARS }
  },
  merge: async input => answerOf(await worktrees.merge(textIn(input, 'childId'), { commit: input.commit === true })),
  undoMerge: async input => ({ ref: (await worktrees.undo(textIn(input, 'childId'))).ref }),
  resolve: async input => void (await worktrees.update(textIn(input, 'childId'))),
})

export function serveViews(ctx: Context, worktrees: SubagentWorktrees): void {
  servePanel(ctx, {
    id: ID,
    calls: callsOf(worktrees),
    tools: ['merge_subagent'],
    rowData: childId => worktrees.summaryOf(childId),
    drawnFacts(childId) {
      const child = ctx.subagentTemplates.child(childId)
      return child ? factsOf(child) : []
    },
    keeps(childId) {
      const summary = worktrees.summaryOf(childId)
      return !!summary && (summary.unmerged?.files !== 0 || !!summary.aside)
    },
    // A summary is as old as its child's last turn. The user or a descendant may have written there since.
    refresh: async childId => worktrees.summaryOf(childId) && worktrees.changes(childId),
  })
}
