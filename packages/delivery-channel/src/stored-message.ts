import { createHash, randomUUID } from 'node:crypto'
import z from '@deepseek-ai/schemastery'
import { MESSAGE_ID_PREFIX } from '@dsh-subagent-suite/host/log'
import type { Note, OutcomeKind, Outgoing, Purpose, Sender } from './api.ts'

/** A message that the channel is responsible for. Its progress is read from the recipient's log. */
export interface StoredMessage {
  id: string
  to: string
  from: Sender
  purpose: Purpose
  text: string
  images?: object[]
  outcome?: string
  outcomeKind?: OutcomeKind
  limit?: string
  notes?: Note[]
  bodyStart?: number
  wake: boolean
  sentAt: number
  /** Rises with every message, also across restarts. */
  order: number
  /** Its sender will send it again after a restart. */
  replayable?: boolean
  /** Its stored text was damaged, and `text` is what is left. */
  damaged?: boolean
  dead?: boolean
  /** Failed turns that were already counted towards an earlier death. */
  forgiven?: number
  /** A notice of DSH's own subagents, which is handed over as DSH wrote it. */
  native?: boolean
}

/** Checked both when a message is sent and when it is loaded, so that whatever is accepted also loads. */
export const FIELDS: Record<string, z> = {
  to: z.string().required(),
  from: z.object({ sessionId: z.string().required(), name: z.string() }).required(),
  purpose: z.union(['task', 'follow-up', 'question', 'result', 'notice', 'message']),
  text: z.string(),
  images: z.array(z.object({ type: z.const('image').required() })).default(undefined as never),
  outcome: z.string(),
  outcomeKind: z.union(['answered', 'no-text', 'cut-off', 'failed', 'refused', 'died', 'stopped']),
  limit: z.string(),
  notes: z.array(z.object({ text: z.string().required(), key: z.string() })).default(undefined as never),
  bodyStart: z.natural(),
  wake: z.boolean(),
}

export function idOf({ to, from, key }: Outgoing): string {
  if (key === undefined) return MESSAGE_ID_PREFIX + randomUUID()
  const hash = createHash('sha256').update(JSON.stringify([to, from.sessionId, key]))
  return MESSAGE_ID_PREFIX + hash.digest('hex').slice(0, 32)
}

/** Messages with the same sender and recipient keep their order. */
export const pairOf = ({ to, from }: Pick<StoredMessage, 'to' | 'from'>): string => JSON.stringify([from.sessionId, to])
