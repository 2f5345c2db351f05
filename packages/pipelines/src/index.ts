import type { Context } from '@deepseek-ai/cordis'
import { requireCore, startFeature } from '@dsh-subagent-suite/kit/plugin'
import type {} from '@dsh-subagent-suite/templates-core'

export const name = 'subagent-pipelines'

export async function apply(ctx: Context): Promise<void> {
  return startFeature(ctx, { name, needs: ['subagentTemplates'], start })
}

function start(ctx: Context): void {
  requireCore(ctx.subagentTemplates, 4)
}
