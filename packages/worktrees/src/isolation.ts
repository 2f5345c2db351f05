// Gives a child its worktree, and reports on it.
import type { Context } from '@deepseek-ai/cordis'
import { directoryOf, liveAgent, workingDirectoryOf } from '@dsh-subagent-suite/host/agents'
import { HarnessError, messageOf } from '@dsh-subagent-suite/host/plugin'
import type { Child, ChildFact, Option } from '@dsh-subagent-suite/templates-core'
import type { SubagentWorktrees } from './api.ts'
import { KEY, recordOf, type WorktreeRecord } from './record.ts'
import { briefing, tellChanges, tellTotals } from './wording.ts'
import { branchOf, labelOf } from './worktree/names.ts'
import type { WorktreeStore } from './worktree/store.ts'

const ISOLATION: Option = {
  name: 'isolation',
  schema: {
    type: 'string',
    enum: ['none', 'worktree'],
    description: 'worktree: it edits its own git checkout, which you merge later.',
  },
  help: 'With worktree, the child edits a git checkout of its own, and its parent merges the work.',
}

function factsOf(child: Child): ChildFact[] {
  const record = recordOf(child)
  if (!record) return []
  const { branch, unmerged } = record
  return [{ label: 'branch', text: branch }, ...(unmerged ? [{ label: 'to merge', text: tellTotals(unmerged) }] : [])]
}

function refuse(error: unknown): never {
  const nextMove = 'With isolation "none" it would work in your own folder.'
  const code = error instanceof HarnessError ? error.code : 'WORKTREE_FAILED'
  throw new HarnessError(`No worktree could be made. ${messageOf(error)} ${nextMove}`, code)
}

export function offerIsolation(ctx: Context, store: WorktreeStore, worktrees: SubagentWorktrees): void {
  const templates = ctx.subagentTemplates
  ctx.effect(() => templates.addOption(ISOLATION))
  ctx.effect(() => templates.addFacts(factsOf))

  ctx.on('subagent-templates/prepare', async (plan, next) => {
    if (plan.request.options.isolation !== 'worktree') return next()
    const owner = { id: plan.id, name: plan.request.name }
    const parent = liveAgent(ctx, plan.request.parentId)
    // The parent may have left the folder in which its session began.
    const from = parent && plan.cwd === directoryOf(parent) ? workingDirectoryOf(parent) : plan.cwd
    const record: WorktreeRecord = { branch: branchOf(labelOf(owner)), from }
    plan.cwd = await store.create(owner, from).catch(refuse)
    plan.onFailure(() => store.remove(plan.id))
    plan.data[KEY] = record
    return next()
  })

  ctx.on('subagent-templates/open', async opening => {
    const record = recordOf(opening.child)
    if (!record) return
    opening.addPrompt(briefing(record.branch, record.from))
    await store.confirm(opening.child.id)
  })

  ctx.on('subagent-templates/result', async ({ child, notes }, next) => {
    if (recordOf(child)) notes.push(await worktrees.changes(child.id).then(tellChanges, messageOf))
    return next()
  })
  saveAfterStops(ctx, worktrees)
}

/** A stopped turn has no result, so its work is stored here. */
function saveAfterStops(ctx: Context, worktrees: SubagentWorktrees): void {
  const templates = ctx.subagentTemplates
  const working = new Set<string>()
  ctx.on('subagent-templates/change', id => {
    const child = templates.child(id)
    if (child?.busy && recordOf(child)) working.add(id)
    else if (working.delete(id) && child?.stopped) {
      // The stop may be part of a delete. Any other failure comes again at the next merge, which reports it.
      worktrees.changes(id).catch(() => {})
    }
  })
}
