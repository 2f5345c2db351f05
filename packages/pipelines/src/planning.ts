// Takes `after` from a call: checks the names, and plans a child that waits.
import type { Context } from '@deepseek-ai/cordis'
import { liveAgent } from '@dsh-subagent-suite/kit/agents'
import { stepOf } from '@dsh-subagent-suite/kit/log'
import { findByName } from '@dsh-subagent-suite/kit/tools'
import type { Plan } from '@dsh-subagent-suite/templates-core'
import type { SubagentWorktrees } from '@dsh-subagent-suite/worktrees'
import type { After } from './api.ts'
import type { Handover } from './handover.ts'
import { type Family, meantBy, predecessorsOf } from './names.ts'
import { afterOf, KEY } from './record.ts'
import { type Starts, startsIn } from './step.ts'
import { quoted, tellParentItWaits } from './wording.ts'

export function startsOf(ctx: Context, parentId: string): Starts {
  const parent = liveAgent(ctx, parentId)
  return startsIn(parent && stepOf(parent.session), ctx.subagentTemplates.toolName())
}

/** A child's folder is fixed when it is made, so for a sibling that does not exist yet, its call has to tell. */
async function anyIsolated(
  ctx: Context,
  worktrees: SubagentWorktrees,
  { plan, family, names }: { plan: Plan; family: Family; names: readonly string[] },
): Promise<boolean> {
  const open = new Set(names)
  for (const name of open) {
    const sibling = family.siblings.find(each => each.name === name)
    if (sibling && (await worktrees.isIsolated(sibling.id))) return true
    const call = sibling ? undefined : family.starts.calls.find(each => each.name === name)
    if (!call) continue
    const { templates } = await ctx.subagentTemplates.catalogue(plan.cwd)
    const template = findByName(templates, call.template ?? 'general', ({ id }) => id)
    if (call.isolated || template?.options?.isolation === 'worktree') return true
    for (const earlier of call.after) open.add(meantBy(earlier, family) ?? earlier)
  }
  return false
}

/** Its group has waited for it. */
async function planMember(ctx: Context, handover: Handover, plan: Plan, groupId: string): Promise<void> {
  if (!afterOf(ctx.subagentTemplates.child(groupId))) return
  plan.prompt += `\n\n${await handover.forMemberOf(groupId)}`
  const worktrees = ctx.get('subagentWorktrees')
  if (await worktrees?.isIsolated(groupId)) worktrees?.require(plan)
}

export async function planFollower(ctx: Context, handover: Handover, plan: Plan): Promise<void> {
  const { name, parentId, groupId, options } = plan.request
  if (groupId !== undefined) return planMember(ctx, handover, plan, groupId)
  const written = (options.after ?? []) as string[]
  if (written.length === 0) return
  // An item that still works may be deleted by its batch at any moment.
  const siblings = ctx.subagentTemplates.reachableBy(parentId).filter(each => each.parentId === parentId || !each.busy)
  const family = { siblings, starts: startsOf(ctx, parentId) }
  const predecessors = predecessorsOf(name, written, family)
  const names = predecessors.map(each => each.name)
  plan.data[KEY] = { predecessors } satisfies After
  plan.waitsFor = quoted(names)
  plan.notes.push(tellParentItWaits(names))
  const worktrees = ctx.get('subagentWorktrees')
  if (worktrees && (await anyIsolated(ctx, worktrees, { plan, family, names }))) worktrees.require(plan)
}
