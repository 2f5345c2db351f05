// What suite 0.1.0 wrote into logs, and what takes its place. Nothing here touches the disk.
import type { ContentBlock, SessionEvent } from '../dsh.ts'
import { textOf } from '../log/messages.ts'
import { isSuiteMessageId, MESSAGE_ID_PREFIX } from '../log/sender.ts'
import { sourceOf } from '../log/sources.ts'

/** What an old log says about a message that DSH's format has no place for. It becomes the message's card. */
export interface OldCard {
  id: string
  purpose: string
  senderName?: string
  outcome?: string
  outcomeKind?: string
  limit?: string
  bodyLength?: number
}

interface OldMessage {
  id: string
  content: ContentBlock[]
  source: { kind: string; summary?: string; senderSessionId: string; senderName?: string; purpose: string }
}

/** The wording of 0.1.0, which stored an outcome nowhere but in the header that the model read. */
const OUTCOMES = new Map<string | undefined, Pick<OldCard, 'outcomeKind' | 'limit'>>([
  ['finished', {}],
  ['answered', { outcomeKind: 'answered' }],
  ['finished with no text', { outcomeKind: 'no-text' }],
  ['was cut off at its token limit', { outcomeKind: 'cut-off', limit: 'maxTokens' }],
  ['was cut off at its step limit (maxSteps)', { outcomeKind: 'cut-off', limit: 'maxSteps' }],
  ["was cut off at its tree's token limit (maxTreeTokens)", { outcomeKind: 'cut-off', limit: 'maxTreeTokens' }],
  ['failed', { outcomeKind: 'failed' }],
  ['was refused by a hook or policy', { outcomeKind: 'refused' }],
  ['died with the host before it finished', { outcomeKind: 'died' }],
])
const HEADER = /^[a-z ]+ "(?:[^"\\]|\\.)*" (.*)[:.](?:\n|$)/
const ANSWER_HEADER = /^subagent "(?:[^"\\]|\\.)*" answered:\n/
const SIBLINGS = /\n\nYour other subagents: [^\n]*$/

/** Whether JSON text is worth parsing. Most lines of a log are not. */
const mayBeOurs = (json: string): boolean => json.includes(MESSAGE_ID_PREFIX) || json.includes(' answered:\\n')

function isOldMessage(value: unknown): value is OldMessage {
  const { id, content, source } = Object(value) as Partial<OldMessage>
  return typeof id === 'string' && isSuiteMessageId(id) && Array.isArray(content) && source?.purpose !== undefined
}

function cardOfMessage({ id, content, source: { purpose, senderName } }: OldMessage): OldCard {
  if (purpose !== 'result') return { id, purpose, senderName }
  const outcome = HEADER.exec(textOf(content))?.[1]
  return { id, purpose, senderName, ...(OUTCOMES.get(outcome) ?? { outcome }) }
}

function cardOfAnswer(event: SessionEvent): OldCard | undefined {
  if (event.type !== 'tool/result') return undefined
  const { content, source } = event.data.message
  const text = textOf(content[0].content)
  if (!ANSWER_HEADER.test(text)) return undefined
  const bodyLength = text.replace(ANSWER_HEADER, '').replace(SIBLINGS, '').length
  return { id: `${source.callId}@${event.time}`, purpose: 'result', outcomeKind: 'answered', bodyLength }
}

function repairLine(line: string, keep: (card: OldCard) => void): string {
  let changed = false
  // A message is logged in several kinds of event, each at a depth of its own.
  const event = JSON.parse(line, (_key, value: unknown) => {
    if (!isOldMessage(value)) return value
    changed = true
    keep(cardOfMessage(value))
    const { kind, summary, senderSessionId: senderId } = value.source
    return { ...value, source: sourceOf({ id: value.id, senderId, summary, asUser: kind === 'user' }) }
  }) as SessionEvent
  const answer = cardOfAnswer(event)
  if (answer) keep(answer)
  return changed ? JSON.stringify(event) : line
}

/**
 * Gives the suite's messages in some lines of a log the source that DSH would have written, and hands what
 * that takes out to `keep`. All other lines stay as they are, and so does a last line that was cut short.
 */
export function repairLines(text: string, keep: (card: OldCard) => void): string {
  if (!mayBeOurs(text)) return text
  const lines = text.split('\n')
  return lines.map((line, at) => (at < lines.length - 1 && mayBeOurs(line) ? repairLine(line, keep) : line)).join('\n')
}
