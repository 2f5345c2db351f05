// The `check` of `merge_subagent`.
import type { Context } from '@deepseek-ai/cordis'
import { openAgent } from '@dsh-subagent-suite/kit/agents'
import { HarnessError, messageOf } from '@dsh-subagent-suite/kit/plugin'
import type { FileChange, MergeJudge } from '@dsh-subagent-suite/worktrees'
import { checkCommand, requireAllowed } from './admit.ts'
import type { TestChange } from './api.ts'
import type { Config } from './config.ts'
import { lastLines } from './output.ts'
import { setMergeVerdict } from './record.ts'
import { failsOn, failureOf, requireInside } from './run.ts'
import { addChanges, isTestFile, scriptsNamedBy } from './test-files.ts'
import { PARENTS_ROOM, tellMergeVerdict } from './wording.ts'

function testsAmong(files: readonly FileChange[], command: string): TestChange[] {
  const named = scriptsNamedBy(command)
  return files
    .flatMap(({ path, status, from = '' }): TestChange[] =>
      status === 'renamed'
        ? [
            { path: from, status: 'deleted' },
            { path, status: 'added' },
          ]
        : [{ path, status }],
    )
    .filter(({ path }) => isTestFile(path) || named.has(path))
}

function mergeJudge(ctx: Context, config: () => Config): MergeJudge {
  return async ({ parentId, command, signal }) => {
    const agent = await openAgent(ctx, parentId)
    try {
      checkCommand(command)
    } catch (error) {
      throw new Error(`"check" is wrong: ${messageOf(error)}.`, { cause: error })
    }
    await requireAllowed(agent, { command, purpose: 'The check of a merge', signal })
    const run = { agent, command, timeoutSeconds: config().timeoutSeconds, signal }
    /** Whether the command fails, by the id of the files that it ran on. One merge's files are where the next starts. */
    const fails = new Map<string, boolean | undefined>()

    return async ({ childId, files, before, after }) => {
      const failed = await after.inCheckout(async checkout => {
        await requireInside(checkout, agent, command)
        return failureOf(run, checkout)
      })
      fails.set(after.id, failed !== undefined)
      await setMergeVerdict(ctx.subagentTemplates, childId, { command, status: failed ? 'failed' : 'passed' })
      const changedTests = addChanges(undefined, testsAmong(files, command))
      if (!failed) return tellMergeVerdict({ command, changedTests })
      if (!fails.has(before.id)) fails.set(before.id, await failsOn(run, before).catch(() => undefined))
      const failure = { end: failed.end, output: lastLines(failed, PARENTS_ROOM) }
      const verdict = tellMergeVerdict({ command, changedTests, failure, failedBefore: fails.get(before.id) })
      throw new HarnessError(verdict, 'CHECK_FAILED')
    }
  }
}

export function checkMerges(ctx: Context, config: () => Config): void {
  const judge = mergeJudge(ctx, config)
  ctx.inject(['subagentWorktrees'], scope => void scope.effect(() => scope.subagentWorktrees.addMergeJudge(judge)))
}
