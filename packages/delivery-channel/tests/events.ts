// Log events, with the fields that the channel reads.
import { toLogEvent } from '../../host/src/log/log-event.ts'

export const ENDINGS = {
  completed: { kind: 'completed' },
  error: { kind: 'error', error: { message: 'it broke', code: 'UNKNOWN' } },
  blocked: { kind: 'blocked' },
  stopped: { kind: 'aborted', reason: { kind: 'user' } },
  stepLimit: { kind: 'aborted', reason: { kind: 'hook', reason: 'subagent-limit:maxSteps' } },
  tokenLimit: { kind: 'aborted', reason: { kind: 'hook', reason: 'subagent-limit:maxTreeTokens' } },
  shutdown: { kind: 'aborted', reason: { kind: 'disposed' } },
  crash: { kind: 'interrupted' },
}

const splice = data => ({ type: 'agent/inbox/spliced', data: { target: 'next-step', start: 0, inserted: [], ...data } })

export const insert = (start, id, source = { kind: id.startsWith('prompt') ? 'user' : 'agent-message' }) =>
  splice({ start, inserted: [{ id, source, content: [] }] })
export const claim = removedCount => splice({ removedCount })
export const discard = (start, removedCount = 1) => splice({ start, removedCount, outcome: 'canceled' })
export const logged = id => ({ type: 'user/message', data: { id } })
export const turnStart = { type: 'turn/start' }
export const turnEnd = reason => ({ type: 'turn/end', data: { reason } })

export const logEventsIn = events => events.flatMap(event => toLogEvent(event) ?? [])
