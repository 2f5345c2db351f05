// How a message is presented: to the recipient's model as text, and to the user as a card in the chat.
import type { Card } from '@dsh-subagent-suite/kit/common'
import { frame } from '@dsh-subagent-suite/kit/log'
import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import type { Outgoing, Sender } from './api.ts'
import type { StoredMessage } from './stored-message.ts'

const BREAKS = /[\n\r\v\f\u0085\u2028\u2029]/g
const DAMAGE_NOTE = ', but the stored text was damaged and is not whole. Ask for it again before you act on it'

const quoted = (name: string): string =>
  JSON.stringify(name).replace(BREAKS, char => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)

function labelOf({ sessionId, name }: Sender, purpose: StoredMessage['purpose']): string {
  if (purpose === 'task' || purpose === 'follow-up') return `parent agent ${quoted(name ?? sessionId)}`
  return name === undefined || purpose === 'notice'
    ? `session ${quoted(name ?? sessionId)}`
    : `subagent ${quoted(name)}`
}

export function headerOf({ from, purpose, outcome }: StoredMessage): string {
  const actions: Partial<Record<StoredMessage['purpose'], string>> = {
    task: 'gave you a task',
    result: outcome?.replace(BREAKS, ' ') ?? 'finished',
    notice: 'did not get your message',
  }
  return `${labelOf(from, purpose)} ${actions[purpose] ?? 'sent a message'}`
}

export const textOfMessage = (message: StoredMessage): string =>
  frame(
    headerOf(message) + (message.damaged ? DAMAGE_NOTE : ''),
    message.text,
    message.notes?.map(({ text }) => text).filter(Boolean),
  )

export function cardOf(message: StoredMessage): Card {
  const { id, purpose, from, outcome, outcomeKind, limit, damaged, notes, bodyStart } = message
  const card = { id, purpose, senderName: from.name, damaged, notes, bodyStart }
  if (purpose !== 'result') return card
  if (outcomeKind) return { ...card, outcomeKind, limit }
  return outcome === 'finished' || outcome === 'answered' ? card : { ...card, outcome }
}

const UNDELIVERED = 'undelivered'

function noticeOf(message: StoredMessage, key: string, why: string): Outgoing {
  const start = message.text.length > 200 ? `${message.text.slice(0, 200).toWellFormed()}…` : message.text
  const text = `${why}. Your ${message.purpose} is kept as a dead letter that the user can retry. It began: ${quoted(start)}`
  return {
    to: message.from.sessionId,
    from: { sessionId: message.to },
    purpose: 'notice',
    key: `${key}:${message.id}`,
    wake: false,
    text,
    // The chat card words the fact for the user.
    bodyStart: text.length,
    notes: [{ key: UNDELIVERED, data: { id: message.id, start }, text: '' }],
  }
}

export const isNoticeOf = ({ purpose, notes = [] }: StoredMessage, id: string): boolean =>
  purpose === 'notice' && notes.some(({ key, data }) => key === UNDELIVERED && (data as { id?: string })?.id === id)

export const deathNotice = (message: StoredMessage, failures: number): Outgoing =>
  noticeOf(message, `failed:${failures}`, 'Its turns kept failing before it could read it')

export const unopenedNotice = (message: StoredMessage, cause: unknown): Outgoing =>
  noticeOf(message, `unopened:${message.order}`, `It could not be opened (${messageOf(cause)})`)
