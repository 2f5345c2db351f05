import type { Context } from '@deepseek-ai/cordis'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import type { CallHandler } from '@dsh-subagent-suite/kit/web'
import { catalogueOf, choicesOf } from './catalogue.ts'
import type { Clearing } from './clearing.ts'
import { answerTimesOf, cardsOf, letterOf, retry } from './letters.ts'
import { locate, survivorOf, toolNamesOf } from './lookup.ts'
import type { Calls } from './protocol.ts'
import { exportReceipts, receiptsOf, spendingOf } from './spending.ts'
import { treeOf } from './tree.ts'
import { diffOf, merge, worktreesOf } from './worktrees.ts'

function text(input: Record<string, unknown>, key: string): string {
  const value = input[key]
  if (typeof value !== 'string') throw new HarnessError(`Give "${key}" as a string.`, 'bad-request')
  return value
}

function list(input: Record<string, unknown>, key: string): string[] {
  const value = input[key]
  if (!Array.isArray(value)) throw new HarnessError(`Give "${key}" as a list.`, 'bad-request')
  return value.map(String)
}

const stillRunning = (): Error =>
  new HarnessError(
    'A tool that cannot be cancelled is still running. The subagent stops when it returns.',
    'still-running',
  )

/** Each action is the service call that the matching tool makes. */
export function callsOf(ctx: Context, clearing: Clearing): Record<keyof Calls | 'toolName', CallHandler> {
  const topOf = (input: Record<string, unknown>): string => ctx.subagentTemplates.topOf(text(input, 'sessionId'))
  return {
    tree: input => treeOf(ctx, clearing, text(input, 'sessionId')),
    cards: input => cardsOf(text(input, 'sessionId'), list(input, 'ids')),
    answerTimes: input => answerTimesOf(text(input, 'childId')),
    toolName: () => ctx.subagentTemplates.toolName(),
    toolNames: () => toolNamesOf(ctx),
    locate(input) {
      const childId = input.childId === undefined ? undefined : text(input, 'childId')
      return locate(ctx, { childId, name: text(input, 'name'), from: Number(input.from), to: Number(input.to) })
    },
    survivor: input => survivorOf(ctx, text(input, 'childId'), list(input, 'above')),
    problems: async () => (await ctx.subagentTemplates.catalogue()).problems,
    spending: input => spendingOf(ctx, text(input, 'sessionId')),
    exportReceipts: input => exportReceipts(ctx, text(input, 'sessionId'), text(input, 'format')),
    setLimit: input => receiptsOf(ctx).setLimit(text(input, 'sessionId'), input.dollars as number),
    clear: input => clearing.begin(topOf(input)),
    undoClear: input => clearing.undo(topOf(input)),
    pools: input => list(input, 'names').map(name => ctx.get('subagentPools')?.status(name) ?? []),
    letter: input => letterOf(ctx, text(input, 'messageId')).text,
    async stop(input) {
      if (!(await ctx.subagentTemplates.stop(text(input, 'childId')))) throw stillRunning()
    },
    async stopAll(input) {
      if (!(await ctx.subagentTemplates.stopAll(topOf(input)))) throw stillRunning()
    },
    async delete(input) {
      const options = { recursive: input.recursive === true }
      return (await ctx.subagentTemplates.delete(text(input, 'childId'), options)).notes ?? []
    },
    changedFiles: async input => (await worktreesOf(ctx).changes(text(input, 'childId'))).files,
    diff(input) {
      const paths = [text(input, 'path'), ...(input.from === undefined ? [] : [text(input, 'from')])]
      return diffOf(ctx, text(input, 'childId'), paths)
    },
    merge: input => merge(ctx, text(input, 'childId'), input.commit === true),
    undoMerge: async input => ({ ref: (await worktreesOf(ctx).undo(text(input, 'childId'))).ref }),
    resolve: async input => void (await worktreesOf(ctx).update(text(input, 'childId'))),
    retry: input => retry(ctx, text(input, 'messageId')),
    drop: async input => void (await ctx.subagentDelivery.withdraw(text(input, 'messageId'))),
    catalogue: input => catalogueOf(ctx, input.directory),
    choices: () => choicesOf(ctx),
  }
}
