import type { Context } from '@deepseek-ai/cordis'
import { liveAgent, workingDirectoryOf } from '@dsh-subagent-suite/kit/agents'
import { readKeys, requireCore, startFeature, tolerantConfig } from '@dsh-subagent-suite/kit/plugin'
import { keepsRecords, memoryBlobs, openBlobs } from '@dsh-subagent-suite/kit/storage'
import { gateCalls } from '@dsh-subagent-suite/kit/tools'
import type { Opening, Plan, Result, SubagentTemplates } from '@dsh-subagent-suite/templates-core'
import { admit, admitInCheckout, OPTION } from './admit.ts'
import { Checker } from './checker.ts'
import { Config, fields } from './config.ts'
import { logFailuresAtExit } from './headless.ts'
import { checkMerges } from './merges.ts'
import { factOf, outcomeAfter } from './policy.ts'
import { KEY, recordOf, update } from './record.ts'
import { showStages } from './stages.ts'
import { TestWatch } from './watch.ts'
import { briefing, tellVerdict } from './wording.ts'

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
  const watch = new TestWatch(keepsRecords(ctx) ? openBlobs('subagent_test_snapshots') : memoryBlobs())
  const checker = new Checker(ctx, watch, config)

  ctx.effect(() => templates.addOption(OPTION))
  ctx.effect(() => templates.addListener('prepare-group', -50, plan => admit(ctx, plan)))
  ctx.effect(() => templates.addListener('prepare', -50, plan => admit(ctx, plan)))
  ctx.effect(() => templates.addListener('prepare', -49, requireVerdict))
  ctx.effect(() => templates.addListener('prepare', -20, plan => admitInCheckout(ctx, plan)))
  ctx.effect(() => templates.addListener('open', -20, opening => equip(ctx, checker, opening)))
  // After structured results, which can turn a turn without text into an answer.
  ctx.effect(() => templates.addListener('result', -70, result => addVerdict(templates, result)))
  ctx.on('subagent-templates/removed', ({ child }) => recordOf(child) && watch.forget(child.id))
  showStages(ctx)
  checkMerges(ctx, config)
  logFailuresAtExit(ctx)
}

function requireVerdict({ data, requiredFacts }: Plan): void {
  if (data[KEY]) requiredFacts.push('check')
}

/** What a child gets here lasts until its agent closes, so a reload of this plugin lets no turn go unchecked. */
async function equip(ctx: Context, checker: Checker, opening: Opening): Promise<void> {
  const record = recordOf(opening.child)
  const agent = liveAgent(ctx, opening.child.id)
  if (!record || !agent) return
  opening.addPrompt(briefing(record.command))
  gateCalls(agent, () => checker.beforeCall(agent))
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
