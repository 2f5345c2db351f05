// A parent's children are read from disk when it is opened. Its first request waits for what they have to report, or
// the model would plan without knowing that one has answered or died.
import { type Agent, awaitMailBeforeStep } from '@dsh-subagent-suite/host/agents'
import { until, withTimeout } from '@dsh-subagent-suite/kit/plugin'
import type { Deps } from '../children/deps.ts'

/** A slow `result` listener must not keep the user waiting. Its result then comes with a later request. */
const PATIENCE_MS = 5000

export function deliverNewsFirst({ ctx, store, unloaded, registry }: Deps): void {
  const begun = new WeakSet<Agent>()
  awaitMailBeforeStep(ctx, (agent, cancelled) => {
    if (begun.has(agent)) return undefined
    begun.add(agent)
    if (store.childrenOf(agent.id).length === 0) return undefined
    const allReported = (): true | undefined =>
      registry.childrenOf(agent.id).some(({ reporting }) => reporting) ? undefined : true
    return withTimeout(PATIENCE_MS, AbortSignal.any([cancelled, unloaded]), signal =>
      until(ctx, ['subagent-templates/change'], allReported, signal),
    )
  })
}
