// DSH does not show an archived session, so the table shows a finished item's log itself.
import { isFromUser, type LogEvent, senderOf, textOf } from '@dsh-subagent-suite/kit/log'
import { shorten } from './items.ts'
import type { Step } from './protocol.ts'

const MAX_CALL_CHARS = 2000

export function stepsIn(events: readonly LogEvent[]): Step[] {
  const failedCalls = new Set(events.flatMap(event => (event.kind === 'call-end' && event.failed ? event.id : [])))
  return events.flatMap((event): Step | [] => {
    if (event.kind === 'reply') return event.text === '' ? [] : { kind: 'reply', text: event.text }
    if (event.kind === 'call-start')
      return {
        kind: 'call',
        text: shorten(`${event.name} ${event.args}`, MAX_CALL_CHARS),
        failed: failedCalls.has(event.id),
      }
    if (event.kind !== 'input') return []
    const text = textOf(event.message.content)
    if (senderOf(event.message)) return { kind: 'message', text }
    // Other input is context that DSH and plugins add for the model.
    return isFromUser(event.message) ? { kind: 'user', text } : []
  })
}
