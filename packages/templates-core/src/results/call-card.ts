import { contained } from '@dsh-subagent-suite/host/plugin'
import { addCards } from '@dsh-subagent-suite/kit/unstable'
import type { FullReport } from './compose.ts'

/** A result that a foreground call returns is no message, so the channel stores no chat card for it. */
export function storeCallCard(parentId: string, callId: string, report: FullReport): void {
  const { outcome: outcomeKind, limit, bodyStart, notes } = report
  const sentAt = Date.now()
  const card = { id: `${callId}@${sentAt}`, callId, sentAt, purpose: 'result', outcomeKind, limit, bodyStart, notes }
  contained('store the chat card of a result', () => addCards(parentId, [card]))
}
