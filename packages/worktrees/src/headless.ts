// In a headless run, a merge with a `check` that was not applied is a failure: its work is not in the files.
import type { Context } from '@deepseek-ai/cordis'
import { atShutdown } from '@dsh-subagent-suite/kit/plugin'
import { correctExitCode, exitsWhenIdle } from '@dsh-subagent-suite/kit/unstable'
import { CheckedMerges, type MergeAttempt } from './checked-merges.ts'

export type NoteMerge = (attempt: MergeAttempt) => void

export function watchCheckedMerges(ctx: Context): NoteMerge {
  if (!exitsWhenIdle(ctx)) return () => {}
  const merges = new CheckedMerges()
  let isCounted = false
  correctExitCode(ctx, () => Number(isCounted && merges.problems.length > 0))
  atShutdown(ctx, async () => merges.problems)
  return attempt => {
    isCounted = ctx.subagentTemplates.limits().failOnChildError
    merges.note(attempt)
  }
}
