// Gives a child its worktree, and reports on it.
import type { Context } from '@deepseek-ai/cordis'
import { directoryOf, liveAgent, rightsOf, workingDirectoryOf } from '@dsh-subagent-suite/kit/agents'
import { HarnessError, messageOf } from '@dsh-subagent-suite/kit/plugin'
import type { Child, ChildFact, Option, Plan } from '@dsh-subagent-suite/templates-core'
import type { Changes, SubagentWorktrees, WorktreeFact } from './api.ts'
import {
  SETUP_SKIPPED,
  tellChildNotBrought,
  tellParentNotBrought,
  TEMPLATE_ISOLATES,
  WILL_REST,
} from './checkout-wording.ts'
import type { Config } from './config.ts'
import type { Following } from './following.ts'
import { KEY, recordOf, totalsOf, type WorktreeRecord } from './record.ts'
import { sandboxForSetup, setupOf } from './setup.ts'
import { briefing, tellChanges, tellTotals } from './wording.ts'
import type { Setup } from './worktree/equip.ts'
import { branchOf, labelOf } from './worktree/names.ts'
import { startIdOf, type WorktreeStore } from './worktree/store.ts'

const ISOLATION: Option = {
  name: 'isolation',
  ownFolderWith: 'worktree',
  schema: {
    type: 'string',
    enum: ['none', 'worktree'],
    description: 'worktree: it edits a git checkout of your files, uncommitted ones too. You merge it later.',
  },
  help: 'With worktree, the child edits a git checkout of its own, and its parent merges the work.',
  translatedHelp: { zh: 'worktree：子代理在自己的 git 工作树中修改，再由上级合并。' },
}

export function factsOf(child: Child): ChildFact[] {
  const record = recordOf(child)
  if (!record) return []
  const { branch, unmerged } = record
  return [{ label: 'branch', text: branch }, ...(unmerged ? [{ label: 'to merge', text: tellTotals(unmerged) }] : [])]
}

const tell = (changes: Changes): string =>
  changes.files.length > 0 || changes.aside?.length ? tellChanges(changes) : `${tellChanges(changes)} ${WILL_REST}`

const MAX_IN_FACT = 100

const factOf = ({ files, kept, aside, ...rest }: Changes): WorktreeFact => ({
  ...rest,
  totals: totalsOf(files),
  files: files.slice(0, MAX_IN_FACT),
  kept: kept?.slice(0, MAX_IN_FACT),
  aside: aside?.slice(0, MAX_IN_FACT),
})

const templateIsolates = ({ template }: Plan): boolean => template.options?.isolation === 'worktree'

/** Models fill in `none` without meaning it, so a call can add a worktree, and cannot take a template's away. */
function needsWorktree(plan: Plan): boolean {
  if (plan.request.options.isolation === 'worktree') return true
  if (templateIsolates(plan)) plan.notes.push(TEMPLATE_ISOLATES)
  return templateIsolates(plan)
}

function refuse(plan: Plan, error: unknown): never {
  const nextMove = templateIsolates(plan)
    ? 'Its template needs one. With another template it could work in your own folder.'
    : 'With isolation "none" it would work in your own folder.'
  const code = error instanceof HarnessError ? error.code : 'WORKTREE_FAILED'
  throw new HarnessError(`No worktree could be made. ${messageOf(error)} ${nextMove}`, code)
}

/** Where the parent works now, unless a plugin has chosen another folder for the child. */
function folderOf(ctx: Context, { request, cwd }: Plan): string {
  const parent = liveAgent(ctx, request.parentId)
  return parent && cwd === directoryOf(parent) ? workingDirectoryOf(parent) : cwd
}

function setupFor(ctx: Context, plan: Plan, command: string | undefined): Setup | undefined {
  const parent = liveAgent(ctx, plan.request.parentId)
  if (!command || !parent) return undefined
  const parents = rightsOf(ctx, parent.session).sandbox
  const sandbox = sandboxForSetup(plan.template.permission ?? parents, parents)
  if (!sandbox) plan.notes.push(SETUP_SKIPPED)
  return sandbox && setupOf(ctx, { command, sandbox, ownerId: plan.request.groupId, signal: plan.signal })
}

export function offerIsolation(
  ctx: Context,
  { store, worktrees, following }: { store: WorktreeStore; worktrees: SubagentWorktrees; following: Following },
  config: () => Config,
): void {
  const templates = ctx.subagentTemplates
  ctx.effect(() => templates.addOption(ISOLATION))
  ctx.effect(() => templates.addFacts(factsOf))

  const notBroughtTo = async (id: string): Promise<string[]> => (await store.read(id))?.state.notBrought ?? []

  ctx.effect(() =>
    templates.addListener('prepare-group', -40, async plan => {
      if (!following.isRequired(plan) && !needsWorktree(plan)) return
      await store
        .recordStart({ id: plan.id, name: plan.request.name }, folderOf(ctx, plan))
        .catch(error => refuse(plan, error))
      plan.onFailure(() => store.remove(startIdOf(plan.id)))
      plan.notes.push(...tellParentNotBrought(await notBroughtTo(startIdOf(plan.id))))
    }),
  )

  ctx.effect(() =>
    templates.addListener('prepare', -40, async plan => {
      if (!following.isRequired(plan) && !needsWorktree(plan)) return
      const { name, groupId } = plan.request
      const owner = { id: plan.id, name }
      const record: WorktreeRecord = { branch: branchOf(labelOf(owner)), from: folderOf(ctx, plan) }
      const setup = setupFor(ctx, plan, config().setup)
      plan.cwd = await store.create(owner, record.from, { groupId, setup }).catch(error => refuse(plan, error))
      plan.onFailure(() => store.remove(plan.id))
      plan.data[KEY] = record
      plan.notes.push(...tellParentNotBrought(await notBroughtTo(plan.id)))
    }),
  )

  ctx.effect(() =>
    templates.addListener('open', -40, async opening => {
      const record = recordOf(opening.child)
      if (!record) return
      opening.addPrompt(briefing(record.branch, record.from))
      const notBrought = await notBroughtTo(opening.child.id)
      if (notBrought.length > 0) opening.addPrompt(tellChildNotBrought(notBrought))
      await store.confirm(opening.child.id)
    }),
  )

  ctx.effect(() =>
    templates.addListener('result', -40, async ({ child, addFact, notes }) => {
      try {
        const changes = recordOf(child) && (await worktrees.changes(child.id))
        if (changes) addFact('worktree', factOf(changes), tell(changes))
        // The parent hears now what a merge would be refused for.
        if (changes?.files.length) await following.checkOrder(templates.child(child.id) ?? child)
      } catch (error) {
        notes.push(messageOf(error))
      }
    }),
  )
}
