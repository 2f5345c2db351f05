// The server half of the views in the panel. The service holds the rules, so they are those of `merge_subagent`.
import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-subagent-suite/delivery-channel'
import { HarnessError, warn } from '@dsh-subagent-suite/kit/plugin'
import { type CallHandler, servePanel, textIn } from '@dsh-subagent-suite/kit/web'
import type { MergeOutcome, SubagentWorktrees } from './api.ts'
import { restoreCommand } from './checkout-wording.ts'
import { readAgain } from './freshness.ts'
import { factsOf } from './isolation.ts'
import { type Calls, type Deed, type FileDiff, ID, type MergeAnswer } from './protocol.ts'
import { forUser } from './refusal.ts'
import type { Shelf } from './shelf.ts'
import { tellMergedByUser, tellRestoredByUser, tellUndoneByUser } from './wording.ts'

/** More would slow the page down. */
const MAX_DIFF_CHARS = 200_000

type Input = Record<string, unknown>

function answerOf(outcome: MergeOutcome): MergeAnswer {
  if ('conflicts' in outcome) return { conflicts: outcome.conflicts, ignored: [], kept: [], commits: 0 }
  const { ignored, kept = [], commits = [] } = outcome
  return { conflicts: [], ignored, kept, commits: commits.length }
}

function callsOf(
  ctx: Context,
  {
    worktrees,
    shelf,
    shelfChanged,
  }: { worktrees: SubagentWorktrees; shelf: Shelf; shelfChanged: (topId: string) => void },
): Record<keyof Calls, CallHandler> {
  const templates = ctx.subagentTemplates
  const topOf = (input: Input): string => templates.topOf(textIn(input, 'sessionId'))
  const isShelved = (input: Input): boolean => input.ref !== undefined
  function childIn(input: Input): { id: string; name: string; parentId: string } {
    const id = textIn(input, 'childId')
    const child = templates.child(id)
    if (!child) throw new HarnessError('It has been deleted.', 'UNKNOWN_CHILD')
    return { id, name: child.name, parentId: templates.ownerOf(id) ?? child.parentId }
  }

  /** The session's files have changed behind its model's back. The model reads that with its next request. */
  async function tell(parentId: string, deed: Deed, text: string): Promise<void> {
    shelfChanged(templates.topOf(parentId))
    const notes = [{ key: 'worktreeDeed', data: deed, text: '' }]
    const message = { to: parentId, from: { sessionId: ID }, text, notes, bodyStart: text.length, wake: false }
    await ctx
      .get('subagentDelivery')
      ?.send(message)
      .catch((error: unknown) => warn(`could not tell session ${parentId} what the user did with its files`, error))
    await readAgain(ctx, worktrees, parentId)
  }

  return {
    changedFiles: async input =>
      isShelved(input)
        ? shelf.changedFiles(topOf(input), textIn(input, 'ref'))
        : (await worktrees.changes(childIn(input).id)).files,
    async diff(input): Promise<FileDiff> {
      const paths = [textIn(input, 'path'), ...(input.from === undefined ? [] : [textIn(input, 'from')])]
      const whole = await (isShelved(input)
        ? shelf.diff(topOf(input), textIn(input, 'ref'), paths)
        : worktrees.diff(childIn(input).id, paths))
      return { text: whole.slice(0, MAX_DIFF_CHARS).toWellFormed(), cut: whole.length > MAX_DIFF_CHARS }
    },
    async merge(input) {
      const { id, name, parentId } = childIn(input)
      const outcome = await worktrees.merge(id, { commit: input.commit === true })
      if ('files' in outcome) await tell(parentId, { did: 'merged', name }, tellMergedByUser(name, outcome))
      return answerOf(outcome)
    },
    async undoMerge(input) {
      const {
        id,
        name,
        parentId = topOf(input),
      } = isShelved(input) ? await shelf.mergeAt(topOf(input), textIn(input, 'ref')) : childIn(input)
      const undone = await worktrees.undo(id, { parentId })
      await tell(parentId, { did: 'undone', name }, tellUndoneByUser(name, undone))
      return { ref: undone.ref }
    },
    resolve: async input => void (await worktrees.update(childIn(input).id)),
    shelf: input => shelf.list(topOf(input)),
    async restore(input) {
      const ref = textIn(input, 'ref')
      const { name, ...restored } = await shelf.restore(topOf(input), ref)
      if ('files' in restored)
        await tell(topOf(input), { did: 'restored', name }, tellRestoredByUser(name, restored.files))
      return { conflicts: 'conflicts' in restored ? restored.conflicts : [], command: restoreCommand(ref) }
    },
    async discard(input) {
      await shelf.discard(topOf(input), textIn(input, 'ref'))
      shelfChanged(topOf(input))
    },
  }
}

const refusingForUser =
  (handle: CallHandler): CallHandler =>
  async input => {
    try {
      return await handle(input)
    } catch (error) {
      throw forUser(error)
    }
  }

export function serveViews(ctx: Context, worktrees: SubagentWorktrees, shelf: Shelf): void {
  const templates = ctx.subagentTemplates
  /** Listing the shelf runs git, so a page does that only when this has changed. */
  let version = randomUUID()
  function shelfChanged(topId: string): void {
    version = randomUUID()
    changed(topId)
  }
  const calls = Object.entries(callsOf(ctx, { worktrees, shelf, shelfChanged }))
  const changed = servePanel(ctx, {
    id: ID,
    calls: Object.fromEntries(calls.map(([name, handle]) => [name, refusingForUser(handle)])),
    tools: ['merge_subagent'],
    rowData: childId => worktrees.summaryOf(childId),
    treeData: () => version,
    drawnFacts(childId) {
      const child = templates.child(childId)
      return child ? factsOf(child) : []
    },
    keeps(childId) {
      const summary = worktrees.summaryOf(childId)
      return !!summary && (summary.unmerged?.files !== 0 || !!summary.aside)
    },
    // A summary is as old as its child's last turn. The user or a descendant may have written there since.
    refresh: async childId => worktrees.summaryOf(childId) && worktrees.changes(childId),
  })
  const leaving = new Set<string>()
  ctx.on(
    'subagent-templates/removed',
    async ({ child }) => void ((await shelf.mayGainFrom(child)) && leaving.add(child.id)),
  )
  // A child's work is saved by the time that its record has gone.
  ctx.on('subagent-templates/change', (id, parentId) => {
    if (!templates.child(id) && leaving.delete(id)) shelfChanged(templates.topOf(parentId))
  })
}
