import type { Context } from '@deepseek-ai/cordis'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import { unarchiveSessions } from '@dsh-subagent-suite/kit/unstable'
import { type CallHandler, listIn, textIn } from '@dsh-subagent-suite/kit/web'
import { catalogueOf, choicesOf } from './catalogue.ts'
import { deleteForUser } from './deleting.ts'
import { cardsOf, letterOf, retry } from './letters.ts'
import { locate, survivorOf, toolNamesOf } from './lookup.ts'
import { marksOf } from './marks.ts'
import type { Calls } from './protocol.ts'
import { type Parts, treeOf } from './tree.ts'

const stillRunning = (): Error =>
  new HarnessError(
    'A tool that cannot be cancelled is still running. The subagent stops when it returns.',
    'still-running',
  )

/** Each action is the service call that the matching tool makes. */
export function callsOf(ctx: Context, parts: Parts): Record<keyof Calls, CallHandler> {
  const { plugins, clearing } = parts
  const topOf = (input: Record<string, unknown>): string => ctx.subagentTemplates.topOf(textIn(input, 'sessionId'))
  return {
    tree: input => treeOf(ctx, parts, textIn(input, 'sessionId')),
    treeData: input => plugins.treeData(topOf(input)),
    cards: input => cardsOf(textIn(input, 'sessionId'), listIn(input, 'ids')),
    marks: input => marksOf(textIn(input, 'childId')),
    async uncut(input) {
      const texts = await ctx.subagentTemplates.turnTextsOf(textIn(input, 'childId'))
      return texts.findLast(text => text.length === input.length && text.startsWith(textIn(input, 'start'))) ?? null
    },
    toolNames: () => toolNamesOf(ctx),
    locate(input) {
      const childId = input.childId === undefined ? undefined : textIn(input, 'childId')
      return locate(ctx, { childId, name: textIn(input, 'name'), from: Number(input.from), to: Number(input.to) })
    },
    survivor: input => survivorOf(ctx, textIn(input, 'childId'), listIn(input, 'above')),
    problems: async () => (await ctx.subagentTemplates.catalogue()).problems,
    clear: input => clearing.add(topOf(input), listIn(input, 'ids')),
    keep: input => clearing.keep(textIn(input, 'childId')),
    async restore(input) {
      const child = ctx.subagentTemplates.child(textIn(input, 'childId'))
      if (child?.archived) await unarchiveSessions(ctx, [child.id])
    },
    undoClear: input => clearing.undo(topOf(input)),
    letter: input => letterOf(ctx, textIn(input, 'messageId')).text,
    async stop(input) {
      if (!(await ctx.subagentTemplates.stop(textIn(input, 'childId')))) throw stillRunning()
    },
    async stopAll(input) {
      if (!(await ctx.subagentTemplates.stopAll(topOf(input)))) throw stillRunning()
    },
    delete: input => deleteForUser(ctx, [textIn(input, 'childId')], input.recursive === true),
    retry: input => retry(ctx, textIn(input, 'messageId')),
    drop: async input => void (await ctx.subagentDelivery.withdraw(textIn(input, 'messageId'))),
    catalogue: input => catalogueOf(ctx, input.directory),
    choices: () => choicesOf(ctx, plugins),
  }
}
