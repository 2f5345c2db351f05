import type { Context } from '@deepseek-ai/cordis'
import { requireCore, startFeature } from '@dsh-subagent-suite/kit/plugin'

export type * from './api.ts'

export const name = 'subagent-checks'

export async function apply(ctx: Context): Promise<void> {
  return startFeature(ctx, { name, needs: ['agents', 'subagentTemplates'], start })
}

function start(ctx: Context): void {
  requireCore(ctx.subagentTemplates, 4)
}
