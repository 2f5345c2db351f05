// In a headless run, a merge with a `check` that was not applied is a failure: its work is not in the files.
import type { Context } from '@deepseek-ai/cordis'
import { atShutdown } from '@dsh-subagent-suite/kit/plugin'
import { correctExitCode, exitsWhenIdle } from '@dsh-subagent-suite/kit/unstable'

/** Takes the end of a child's merge that had a `check`. `problem` is why it was not applied. */
export type NoteCheckedMerge = (childId: string, problem: string | undefined) => void

export function watchCheckedMerges(ctx: Context): NoteCheckedMerge {
  if (!exitsWhenIdle(ctx)) return () => {}
  const problems = new Map<string, string>()
  let isCounted = false
  correctExitCode(ctx, () => Number(isCounted && problems.size > 0))
  atShutdown(ctx, async () => [...problems.values()])
  return (childId, problem) => {
    isCounted = ctx.subagentTemplates.limits().failOnChildError
    if (problem === undefined) problems.delete(childId)
    else problems.set(childId, problem)
  }
}
