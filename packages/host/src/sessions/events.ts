// What single events of a log mean, in every version's spelling.
import type { SessionEvent } from '../dsh.ts'
import { newerEvent } from '../newer.ts'

/** Tools that hold their call open until the user answers. */
const ASKS_USER = ['ask_user_question', 'exit_plan_mode']

/** Calls made from `run_code`. DSH 0.2 renamed both events. */
const startsNestedCall = (event: SessionEvent): event is SessionEvent<'tool/code-dispatch-start'> =>
  ['tool/code-dispatch-start', 'tool/ptc-dispatch-start'].includes(event.type)
const endsNestedCall = (event: SessionEvent): event is SessionEvent<'tool/code-dispatch'> =>
  ['tool/code-dispatch', 'tool/ptc-dispatch'].includes(event.type)

/** Keeps `open` as the set of prompts that wait for the user. */
export function trackPrompts(open: Set<string>, event: SessionEvent): void {
  if (event.type === 'approval/asked') open.add(event.data.id)
  else if (event.type === 'approval/decided') open.delete(event.data.id)
  else if (event.type === 'tool/call' && ASKS_USER.includes(event.data.name)) open.add(event.data.callId)
  else if (event.type === 'tool/result') open.delete(event.data.message.source.callId)
  else if (startsNestedCall(event) && ASKS_USER.includes(event.data.name)) open.add(event.data.subCallId)
  else if (endsNestedCall(event)) open.delete(event.data.subCallId)
  else if (event.type === 'turn/end') open.clear()
}

/** A piece of a reply as it streams. A request that fails leaves only these: DSH logs no message for it. */
export function replyPartOf(event: SessionEvent): { text: string; failed: boolean } | undefined {
  // DSH 0.2 logs no chunks, and one event for each attempt that gave no message.
  const runs = newerEvent(event, 'assistant/attempt')?.stream.filter(({ type }) => type === 'text-chunks')
  if (runs) return { text: runs.flatMap(({ texts }) => texts).join(''), failed: true }
  if (event.type !== 'assistant/chunk') return undefined
  const { chunk } = event.data
  if (chunk.type === 'text-delta') return { text: chunk.text, failed: false }
  return chunk.type === 'finish' && chunk.reason.kind === 'error' ? { text: '', failed: true } : undefined
}
