// What a child may spend.
import { liveAgent, stopTurn } from '@dsh-subagent-suite/host/agents'
import { onLogEvent } from '@dsh-subagent-suite/host/log'
import type { Budget } from '../api.ts'
import type { Admission } from '../children/admission.ts'
import type { Deps } from '../children/deps.ts'

/** Stops a tree's children once they have spent a budget. Call it after the log follower has started. */
export function enforceBudgets({ ctx, store, lineage }: Deps, admission: Admission): void {
  onLogEvent(ctx, (id, event) => {
    if ((event.kind !== 'reply' && event.kind !== 'attempt-failed') || !store.get(id)) return
    const spent = admission.spentBudgetOf(id)
    if (!spent) return
    for (const record of store.descendantsOf(lineage.topOf(id))) {
      const agent = liveAgent(ctx, record.id)
      const hasJustAnswered = record.id === id && event.kind === 'reply' && event.calls.length === 0
      if (agent && !hasJustAnswered) stopTurn(agent, spent.name)
    }
  })
}

export const tokenBudget = ({ config, registry }: Deps): Budget => ({
  name: 'maxTreeTokens',
  spentLimit(top) {
    const { maxTreeTokens } = config()
    return maxTreeTokens && registry.treeTokens(top) >= maxTreeTokens ? String(maxTreeTokens) : undefined
  },
})
