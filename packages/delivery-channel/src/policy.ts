// Every decision of the channel. Nothing here touches the host.
import type { DeliveryStatus } from './inbox-tracker.ts'
import type { StoredMessage } from './stored-message.ts'

export const MAX_REDELIVERIES = 3
export const RETRY_MS = 1000

export type Verdict =
  /** The log holds it. */
  | 'settle'
  /** A turn has it, and will log it or fail. */
  | 'wait'
  | 'withdraw'
  | 'give-up'
  /** It goes in with the next turn, but starts none. */
  | 'hold'
  | 'deliver'

export function decide({ purpose, wake, forgiven = 0 }: StoredMessage, status: DeliveryStatus): Verdict {
  if (status.place === 'log') return 'settle'
  if (status.place === 'claimed') return 'wait'
  // A task or follow-up from before a stop would start the work again.
  if (status.stopped && (purpose === 'task' || purpose === 'follow-up')) return 'withdraw'
  if (status.failures - forgiven > MAX_REDELIVERIES) return 'give-up'
  return wake && !status.stopped && !status.dropped ? 'deliver' : 'hold'
}

/**
 * `replying`: its model is writing what may be the turn's last reply. A message handed over now would cost a request.
 * `stopping`: its turn was cancelled and has not ended. A message handed over now would be held by that stop.
 */
export type Activity = 'idle' | 'working' | 'replying' | 'stopping'

export interface Waiting {
  message: StoredMessage
  inInbox: boolean
  wakes: boolean
}

export interface Handover {
  /** These go to the end of the inbox, in this order. Any that is there already comes out first. */
  moves: Waiting[]
  /** Whether the last of them starts a turn. */
  wake: boolean
}

export function planHandover(queue: readonly Waiting[], activity: Activity): Handover {
  const wake = activity === 'idle' && queue.some(({ wakes }) => wakes)
  const joinsTurn = activity === 'working' || (activity === 'replying' && queue.some(({ message }) => message.wake))
  if (!wake && !joinsTurn) return { moves: [], wake }
  // The messages after a missing one are handed over again too, to keep their order.
  const firstMissing = queue.findIndex(({ inInbox }) => !inInbox)
  if (firstMissing >= 0) return { moves: queue.slice(firstMissing), wake }
  // An agent wakes only when a message arrives, so the last one is handed over again.
  return { moves: wake ? queue.slice(-1) : [], wake }
}
