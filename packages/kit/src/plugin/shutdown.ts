import type { Context } from '@deepseek-ai/cordis'
import { rootOf } from '@dsh-subagent-suite/host/plugin'

/**
 * Runs a job when DSH shuts down, and not when a plugin merely reloads. DSH waits five seconds for it. The lines that
 * it returns are printed, which `warn` no longer does by then.
 */
export function atShutdown(ctx: Context, job: () => Promise<readonly string[]>): void {
  rootOf(ctx).effect(() => async () => {
    for (const line of await job()) console.warn(`dsh-subagent-suite: ${line}`)
  })
}
