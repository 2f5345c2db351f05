import type { Agent, UserMessage } from '../dsh.ts'
import type { Reach } from './patch.ts'

/** Takes the messages that wait for the agent's next step, as its loop does at the start of one. */
export const inboxClaim: Reach<Agent, (turn: number) => UserMessage[]> = {
  find: ({ inbox }) => (typeof inbox.claim === 'function' ? turn => inbox.claim('next-step', turn) : undefined),
}
