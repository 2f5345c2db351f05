import type { Context } from '@deepseek-ai/cordis'
import { requireCore, startFeature } from '@dsh-subagent-suite/kit/plugin'
import type { Option } from '@dsh-subagent-suite/templates-core'
import { contractOf, type Schema } from './schema.ts'
import { askForResult, KEY, replaceResult } from './submit.ts'
import { TOOL } from './verdict.ts'

export type { SchemaFact } from './submit.ts'

export const name = 'subagent-structured-results'

const option: Option = {
  name: 'schema',
  schema: { type: 'object', description: 'JSON Schema that its answer must fit.' },
  help: 'A JSON Schema. The child hands in an answer that fits it, and the parent gets that as JSON.',
  translatedHelp: { zh: '一个 JSON Schema。子代理提交符合它的答复，上级得到 JSON。' },
  check: schema => void contractOf(schema as Schema),
}

export async function apply(ctx: Context): Promise<void> {
  return startFeature(ctx, { name, needs: ['subagentTemplates'], start })
}

function start(ctx: Context): void {
  const templates = ctx.subagentTemplates
  requireCore(templates, 4)
  ctx.effect(() => templates.addOption(option))
  ctx.effect(() => templates.addReplyTool({ name: TOOL }))
  ctx.effect(() =>
    templates.addListener('prepare', -30, plan => {
      const { schema } = plan.request.options
      if (schema !== undefined) plan.data[KEY] = schema
    }),
  )
  ctx.effect(() => templates.addListener('open', -30, opening => askForResult(templates, opening)))
  // Early, because it decides the text and the outcome that other listeners read.
  ctx.effect(() => templates.addListener('result', -80, result => replaceResult(templates, result)))
}
