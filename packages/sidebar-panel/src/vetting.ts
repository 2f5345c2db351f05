// Judges the values of the settings' forms that only the server knows enough about.
import type { Context } from '@deepseek-ai/cordis'
import { listIn, serveCalls } from '@dsh-subagent-suite/kit/web'
import type { OptionValues } from '@dsh-subagent-suite/templates-core'
import { CALLS_PATH } from './protocol.ts'

export function serveVetting(ctx: Context): void {
  serveCalls(ctx, CALLS_PATH, {
    vet: input => ctx.subagentTemplates.vet(listIn(input, 'models'), Object(input.options) as OptionValues),
  })
}
