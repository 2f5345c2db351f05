// Reads the channel's messages back from a session's log.
import type { ChatInput } from '@dsh-subagent-suite/host/client'
import type { Phrase } from '../locales/en.ts'

const PURPOSES = ['task', 'follow-up', 'question', 'result', 'notice', 'message'] as const

export interface Message {
  purpose: (typeof PURPOSES)[number]
  senderId: string
  senderName?: string
  /** How a result's work ended, unless it simply answered. */
  outcome?: string
  body: string
}

/** The log holds the words that the model read. Any others are shown as they are. */
export const OUTCOMES: ReadonlyMap<string | undefined, Phrase> = new Map([
  ['failed', 'outcome.failed'],
  ['finished with no text', 'outcome.noText'],
  ['was cut off at its token limit', 'outcome.tokenLimit'],
  ['was cut off at its step limit (maxSteps)', 'outcome.stepLimit'],
  ["was cut off at its tree's token limit (maxTreeTokens)", 'outcome.treeLimit'],
  ['was refused by a hook or policy', 'outcome.refused'],
  ['died with the host before it finished', 'outcome.died'],
])

/** The header's sender, and then what that sender did. */
const HEADER = /^[a-z ]+ "(?:[^"\\]|\\.)*" (.*)[:.]$/

/** The sender is taken from the source alone, so no text can pass for another's. */
export function readMessage({ source, text }: ChatInput): Message | undefined {
  const purpose = PURPOSES.find(known => known === source.purpose)
  const { senderSessionId, senderName } = source
  if (!purpose || typeof senderSessionId !== 'string') return undefined
  const [header = ''] = text.split('\n', 1)
  const action = HEADER.exec(header)?.[1]
  return {
    purpose,
    senderId: senderSessionId,
    senderName: typeof senderName === 'string' ? senderName : undefined,
    outcome: purpose === 'result' && action !== 'finished' && action !== 'answered' ? action : undefined,
    body: action === undefined ? text : text.slice(header.length + 1),
  }
}
