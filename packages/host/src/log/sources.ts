// The `source` of the suite's messages. DSH's migrations refuse a log that has any key which DSH does not write itself.
import { boundContextSummary } from '@deepseek-ai/dsh-llm'
import type { UserMessage } from '../dsh.ts'

export interface MessageOrigin {
  /** The message's id. */
  id: string
  senderId: string
  /** Makes it a notice that a child settled. */
  summary?: string
  /** Claims the user's authority. */
  asUser?: boolean
}

export function sourceOf({ id, senderId, summary, asUser }: MessageOrigin): UserMessage['source'] {
  // The migrations also refuse an empty sender.
  const senderSessionId = senderId || 'unknown'
  const source = asUser
    ? // A user's source has no key for a sender, but its request id may be any text.
      { kind: 'user', rpcId: `${id}@${senderSessionId}` }
    : summary === undefined
      ? { kind: 'agent-message', form: 'relay', senderSessionId }
      : { kind: 'subagent-settled', form: 'notice', summary: boundContextSummary(summary), senderSessionId }
  return source as UserMessage['source']
}
