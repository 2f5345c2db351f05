import type { Context } from '@deepseek-ai/cordis'
import { modelInfoOf } from '@dsh-subagent-suite/kit/models'
import { requireCore, startFeature } from '@dsh-subagent-suite/kit/plugin'
import type { Option, Plan } from '@dsh-subagent-suite/templates-core'
import { briefing, checkFit } from './policy.ts'

export const name = 'subagent-fork'

const option: Option = {
  name: 'context',
  schema: { type: 'string', enum: ['fresh', 'fork'], description: 'fork: it sees this conversation.' },
  help: "With fork, the child starts from its parent's conversation. With fresh, it sees only its task.",
  translatedHelp: { zh: 'fork：子代理从上级的对话开始。fresh：它只看到自己的任务。' },
}

/** Some models fill in every argument, and so turn a template's fork off without meaning to. */
const NOT_FORKED = 'Its template forks, but you gave context "fresh", so it sees only its prompt.'

export async function apply(ctx: Context): Promise<void> {
  return startFeature(ctx, { name, needs: ['subagentTemplates'], start })
}

function start(ctx: Context): void {
  const templates = ctx.subagentTemplates
  requireCore(templates, 4)
  ctx.effect(() => templates.addOption(option))
  ctx.effect(() => templates.addFacts(({ data }) => (data.fork ? [{ label: 'context', text: 'fork' }] : [])))
  // Early, so that a history that does not fit is refused before another plugin has done any work.
  ctx.effect(() =>
    templates.addListener('prepare', -80, async plan => {
      if (plan.request.options.context === 'fork') await fork(ctx, plan)
      else if (plan.template.options?.context === 'fork') plan.notes.push(NOT_FORKED)
    }),
  )
}

async function fork(ctx: Context, plan: Plan): Promise<void> {
  const history = plan.parentHistory()
  plan.notes.push(...checkFit(history, plan.prompt, plan.route.model, await modelInfoOf(ctx, plan.route)))
  plan.history = history
  plan.leadIn = briefing(plan.request.name)
  plan.data.fork = true
}
