import type { Context } from '@deepseek-ai/cordis'
import { eachAgent } from '@dsh-subagent-suite/kit/agents'
import { withUserReason } from '@dsh-subagent-suite/kit/common'
import { requireCore, startFeature } from '@dsh-subagent-suite/kit/plugin'
import type { Option, Plan, Result, SubagentTemplates } from '@dsh-subagent-suite/templates-core'
import { Handover } from './handover.ts'
import { planFollower } from './planning.ts'
import { afterOf } from './record.ts'
import { Scheduler } from './scheduler.ts'
import { show } from './showing.ts'
import { tellStoppedFollowers } from './wording.ts'

export type * from './api.ts'

export const name = 'subagent-pipelines'

const MAX_NAMES = 50

const option: Option = {
  name: 'after',
  schema: {
    type: 'array',
    items: { type: 'string' },
    description:
      'Subagent names, also from this step. Starts once they succeed, with their results and files. For a review or next stage.',
  },
  help: 'The child starts once these siblings have succeeded, with their results and their files.',
  translatedHelp: { zh: '等这些同级子代理成功后才启动，并获得它们的结果和文件。' },
  only: 'call',
  check(names) {
    if ((names as string[]).length <= MAX_NAMES) return
    const en = `Give at most ${MAX_NAMES} names. A batch counts as one.`
    throw withUserReason(new Error(en), { en, zh: `最多填写 ${MAX_NAMES} 个名称。一个批次算一个。` })
  },
}

export async function apply(ctx: Context): Promise<void> {
  return startFeature(ctx, { name, needs: ['agents', 'subagentTemplates'], start })
}

function start(ctx: Context): void {
  const templates = ctx.subagentTemplates
  requireCore(templates, 4)
  const handover = new Handover(ctx)
  const scheduler = new Scheduler(ctx, handover)
  const prepare = (plan: Plan): Promise<void> => {
    scheduler.notePlan(plan)
    return planFollower(ctx, handover, plan)
  }

  ctx.effect(() => templates.addOption(option))
  show(ctx, name)
  // Early, so that a wrong name is refused before another plugin has done any work.
  ctx.effect(() => templates.addListener('prepare', -85, prepare))
  ctx.effect(() => templates.addListener('prepare-group', -85, prepare))
  ctx.effect(() => templates.addListener('follow-up', -40, followUp => scheduler.followUp(followUp)))
  ctx.effect(() => templates.addListener('result', 50, result => leaveToFollowers(templates, result)))
  ctx.on('subagent-templates/change', (id, parentId) => scheduler.noteChange(id, parentId))
  eachAgent(ctx, ({ id }) => {
    for (const child of templates.descendantsOf(id).filter(afterOf)) scheduler.noteChange(child.id, child.parentId)
  })
}

/** A result that a waiting child takes over needs no request of the parent's: that child's result, or its skip, follows. */
function leaveToFollowers(templates: SubagentTemplates, result: Result): void {
  const { child } = result
  const followers = templates
    .childrenOf(child.parentId)
    .filter(each => each.waitsFor !== undefined && afterOf(each)?.predecessors.some(({ id }) => id === child.id))
  const takesOver = followers.some(({ busy }) => busy) && !templates.spentBudgetOf(child.id)
  if (takesOver && !result.awaitsAnswer) result.quiet = true
  const stopped = followers.filter(({ outcome }) => outcome === 'stopped').map(each => each.name)
  if (stopped.length > 0 && result.outcome === 'answered') result.notes.push(tellStoppedFollowers(stopped))
}
