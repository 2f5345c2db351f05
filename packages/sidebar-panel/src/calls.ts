import type { Context } from '@deepseek-ai/cordis'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import { type CallHandler, listIn, textIn } from '@dsh-subagent-suite/kit/web'
import { catalogueOf, choicesOf } from './catalogue.ts'
import type { Clearing } from './clearing.ts'
import { answerTimesOf, cardsOf, letterOf, retry } from './letters.ts'
import { locate, survivorOf, toolNamesOf } from './lookup.ts'
import type { Plugins } from './plugins.ts'
import type { Calls } from './protocol.ts'
import { treeOf } from './tree.ts'

const stillRunning = (): Error =>
  new HarnessError(
    'A tool that cannot be cancelled is still running. The subagent stops when it returns.',
    'still-running',
  )

/** Each action is the service call that the matching tool makes. */
export function callsOf(ctx: Context, plugins: Plugins, clearing: Clearing): Record<keyof Calls, CallHandler> {
  const topOf = (input: Record<string, unknown>): string => ctx.subagentTemplates.topOf(textIn(input, 'sessionId'))
  return {
    tree: input => treeOf(ctx, plugins, clearing, textIn(input, 'sessionId')),
    treeData: input => plugins.treeData(topOf(input)),
    cards: input => cardsOf(textIn(input, 'sessionId'), listIn(input, 'ids')),
    answerTimes: input => answerTimesOf(textIn(input, 'childId')),
    toolNames: () => toolNamesOf(ctx),
    locate(input) {
      const childId = input.childId === undefined ? undefined : textIn(input, 'childId')
      return locate(ctx, { childId, name: textIn(input, 'name'), from: Number(input.from), to: Number(input.to) })
    },
    survivor: input => survivorOf(ctx, textIn(input, 'childId'), listIn(input, 'above')),
    problems: async () => (await ctx.subagentTemplates.catalogue()).problems,
    clear: input => clearing.begin(topOf(input)),
    undoClear: input => clearing.undo(topOf(input)),
    letter: input => letterOf(ctx, textIn(input, 'messageId')).text,
    async stop(input) {
      if (!(await ctx.subagentTemplates.stop(textIn(input, 'childId')))) throw stillRunning()
    },
    async stopAll(input) {
      if (!(await ctx.subagentTemplates.stopAll(topOf(input)))) throw stillRunning()
    },
    async delete(input) {
      const options = { recursive: input.recursive === true }
      return (await ctx.subagentTemplates.delete(textIn(input, 'childId'), options)).notes ?? []
    },
    retry: input => retry(ctx, textIn(input, 'messageId')),
    drop: async input => void (await ctx.subagentDelivery.withdraw(textIn(input, 'messageId'))),
    catalogue: input => catalogueOf(ctx, input.directory),
    choices: () => choicesOf(ctx, plugins),
  }
}
