// What suite 0.1.0 wrote into logs, and what takes its place. Nothing here touches the disk.
import type { ContentBlock, SessionEvent } from '../dsh.ts'
import { textOf } from '../log/messages.ts'
import { isSuiteMessageId, MESSAGE_ID_PREFIX } from '../log/sender.ts'
import { sourceOf } from '../log/sources.ts'

/** Hears what a repair finds, including what DSH's format has no place for. It may hear of one thing twice. */
export interface OldLogReader {
  onMessage(message: { id: string; text: string; purpose: string; senderName?: string }): void
  /** The JSON of every tool result that the reader wants holds this text. Most other lines are not parsed. */
  resultMarker: string
  /** `id` is the one that the page gives this result. */
  onToolResult(result: { id: string; text: string }): void
}

interface OldMessage {
  id: string
  content: ContentBlock[]
  source: { kind: string; summary?: string; senderSessionId: string; senderName?: string; purpose: string }
}

function isOldMessage(value: unknown): value is OldMessage {
  const { id, content, source } = Object(value) as Partial<OldMessage>
  return typeof id === 'string' && isSuiteMessageId(id) && Array.isArray(content) && source?.purpose !== undefined
}

function repairLine(line: string, reader: OldLogReader): string {
  let changed = false
  // A message is logged in several kinds of event, each at a depth of its own.
  const event = JSON.parse(line, (_key, value: unknown) => {
    if (!isOldMessage(value)) return value
    changed = true
    const { kind, summary, senderSessionId: senderId, purpose, senderName } = value.source
    reader.onMessage({ id: value.id, text: textOf(value.content), purpose, senderName })
    return { ...value, source: sourceOf({ id: value.id, senderId, summary, asUser: kind === 'user' }) }
  }) as SessionEvent
  if (event.type === 'tool/result') {
    const { content, source } = event.data.message
    reader.onToolResult({ id: `${source.callId}@${event.time}`, text: textOf(content[0].content) })
  }
  return changed ? JSON.stringify(event) : line
}

/**
 * Gives the suite's messages in some lines of a log the source that DSH would have written. All other lines stay as
 * they are, and so does a last line that was cut short.
 */
export function repairLines(text: string, reader: OldLogReader): string {
  const mayBeOurs = (json: string): boolean => json.includes(MESSAGE_ID_PREFIX) || json.includes(reader.resultMarker)
  if (!mayBeOurs(text)) return text
  const lines = text.split('\n')
  return lines
    .map((line, at) => (at < lines.length - 1 && mayBeOurs(line) ? repairLine(line, reader) : line))
    .join('\n')
}

/** Takes the start of a log, whose first line is its header. */
export const sessionIdIn = (text: string): string => (JSON.parse(text.split('\n', 1).join()) as { id: string }).id
