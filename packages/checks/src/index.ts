import type { Context } from '@deepseek-ai/cordis'
import { eachAgent, liveAgent, workingDirectoryOf } from '@dsh-subagent-suite/kit/agents'
import { inBackground, readKeys, requireCore, startFeature, tolerantConfig } from '@dsh-subagent-suite/kit/plugin'
import { keepsRecords, memoryBlobs, openBlobs } from '@dsh-subagent-suite/kit/storage'
import { gateCalls } from '@dsh-subagent-suite/kit/tools'
import type { Child, ChildFact, Opening, Result, SubagentTemplates } from '@dsh-subagent-suite/templates-core'
import { admit, admitInCheckout, OPTION } from './admit.ts'
import { Checker, watchedOf } from './checker.ts'
import { Config, fields } from './config.ts'
import { mergeJudge } from './merges.ts'
import { factOf, outcomeAfter, stageOf } from './policy.ts'
import { recordOf, update } from './record.ts'
import { TestWatch } from './watch.ts'
import { briefing, STAGES, tellVerdict } from './wording.ts'

export type * from './api.ts'
export { Config }

export const name = 'subagent-checks'

export async function apply(ctx: Context, base: Config): Promise<void> {
  return startFeature(ctx, { name, needs: ['agents', 'subagentTemplates'], start: scope => start(scope, base) })
}

function start(ctx: Context, base: Config): void {
  const templates = ctx.subagentTemplates
  requireCore(templates, 4)
  const config = tolerantConfig(ctx, { role: name, schema: Config, base, read: written => readKeys(fields, written) })
  const checker = new Checker(ctx, watchTests(ctx), config)

  ctx.effect(() => templates.addOption(OPTION))
  ctx.effect(() => templates.addListener('prepare-group', -50, plan => admit(ctx, plan)))
  ctx.effect(() => templates.addListener('prepare', -50, plan => admit(ctx, plan)))
  ctx.effect(() => templates.addListener('prepare', -20, plan => admitInCheckout(ctx, plan)))
  ctx.effect(() => templates.addListener('open', -20, opening => equip(ctx, checker, opening)))
  // After structured results, which can turn a turn without text into an answer.
  ctx.effect(() => templates.addListener('result', -70, result => addVerdict(templates, result)))
  showStages(ctx)
  ctx.inject(['subagentWorktrees'], scope => {
    scope.effect(() => scope.subagentWorktrees.addMergeJudge(mergeJudge(ctx, config)))
  })
}

function watchTests(ctx: Context): TestWatch {
  const watch = new TestWatch(keepsRecords(ctx) ? openBlobs('subagent_test_snapshots') : memoryBlobs())
  eachAgent(ctx, agent =>
    gateCalls(agent, async () => {
      const record = recordOf(ctx.subagentTemplates.child(agent.id))
      if (record) await watch.begin(watchedOf(agent, record))
      return undefined
    }),
  )
  ctx.on('subagent-templates/removed', ({ child }) => recordOf(child) && watch.forget(child.id))
  return watch
}

async function equip(ctx: Context, checker: Checker, opening: Opening): Promise<void> {
  const record = recordOf(opening.child)
  const agent = liveAgent(ctx, opening.child.id)
  if (!record || !agent) return
  opening.addPrompt(briefing(record.command))
  opening.addCheck((turn, signal) => checker.check(agent, turn, signal))
  if (record.folder === undefined) await update(ctx.subagentTemplates, agent.id, { folder: workingDirectoryOf(agent) })
}

function addVerdict(templates: SubagentTemplates, result: Result): void {
  const { child, turn, calls } = result
  const record = recordOf(child)
  if (!record || child.group) return
  const fact = factOf(record, turn, calls.length)
  result.outcome = outcomeAfter(result.outcome, fact)
  result.addFact('check', fact, tellVerdict(fact, { isItem: templates.child(child.parentId)?.group !== undefined }))
}

function factsOf(child: Child): ChildFact[] {
  const stage = stageOf(child)
  return stage ? [{ label: 'check', text: STAGES[stage] }] : []
}

function showStages(ctx: Context): void {
  const templates = ctx.subagentTemplates
  ctx.effect(() => templates.addFacts(factsOf))
  // An earlier verdict says nothing of the work that begins now.
  ctx.on('subagent-templates/activity', (id, { kind }) => {
    const stage = kind === 'step-start' ? recordOf(templates.child(id))?.stage : undefined
    if (stage === undefined || stage === 'due' || stage === 'repairing') return
    inBackground(`note that subagent ${id} is to be checked again`, update(templates, id, { stage: 'due' }))
  })
}
