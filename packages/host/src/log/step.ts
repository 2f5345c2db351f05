import type { Session } from '../dsh.ts'
import { eventsOf } from './events.ts'
import { toLogEvent } from './log-event.ts'

export interface Step {
  /** Epoch milliseconds. */
  startedAt: number
  /** `args` is the JSON text that the model wrote. */
  calls: { tool: string; args: string; ended: boolean }[]
}

/** The step under way, with every call of its reply. DSH logs a call only when it begins, which may be much later. */
export function stepOf(session: Session): Step | undefined {
  const events = eventsOf(session)
  const start = events.findLastIndex(({ type }) => ['step/start', 'step/end', 'turn/end'].includes(type))
  const first = events[start]
  if (first?.type !== 'step/start') return undefined
  const calls = new Map<string, Step['calls'][number]>()
  for (const raw of events.slice(start)) {
    for (const block of raw.type === 'assistant/message' ? raw.data.message.content : []) {
      if (block.type === 'tool-call') calls.set(block.id, { tool: block.name, args: block.arguments, ended: false })
    }
    const event = toLogEvent(raw)
    if (event?.kind === 'call-start') calls.set(event.id, { tool: event.name, args: event.args, ended: false })
    const call = event?.kind === 'call-end' ? calls.get(event.id) : undefined
    if (call) call.ended = true
  }
  return { startedAt: first.time, calls: [...calls.values()] }
}
