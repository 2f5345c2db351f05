// DSH's events in one form for all its versions. Code outside this folder reads a `LogEvent`, never a `SessionEvent`.
import type { TokenUsage } from '@deepseek-ai/dsh-llm'
import type { Route, SessionEvent, UserMessage } from '../dsh.ts'
import { newerEvent } from '../newer.ts'
import { type Ending, endingOf } from './endings.ts'
import { textOf } from './messages.ts'

/** Tokens billed for one request. The four do not overlap. */
export interface Usage {
  input: number
  output: number
  cacheRead: number
  cacheWrite: number
}

export type LogEvent =
  | { kind: 'turn-start' }
  | { kind: 'turn-end'; ending: Ending }
  | { kind: 'step-start' }
  | { kind: 'step-end'; step: number }
  /** Logged for the first request, and whenever the route, tools or prompt change. */
  | { kind: 'request'; route: Route }
  /** Somebody picked a model. Only DSH 0.2 logs this. */
  | { kind: 'model-picked'; model: string }
  /** A piece of a reply as it streams. Only DSH 0.1 logs these. */
  | { kind: 'text'; text: string }
  /** What the request under way is billed, before it is known whether it fails. Only DSH 0.1 logs this. */
  | { kind: 'usage'; usage: Usage }
  /** A request that gave no reply. `text` is what it streamed, unless `text` events have told that already. */
  | { kind: 'attempt-failed'; text: string; usage: Usage }
  /** `calls` names the tools that the reply calls. */
  | { kind: 'reply'; text: string; calls: string[]; interrupted: boolean; usage: Usage }
  /** Calls made from `run_code` are included. `args` is JSON text. */
  | { kind: 'call-start'; id: string; name: string; args: string }
  | { kind: 'call-end'; id: string; failed: boolean }
  | { kind: 'approval-asked' | 'approval-decided'; id: string }
  /** A message entered the conversation. */
  | { kind: 'input'; message: UserMessage }
  | InboxChange

/** One of the inbox's two queues changed, as by `Array.splice`. A turn took what was removed, unless it was `canceled`. */
export interface InboxChange {
  kind: 'inbox'
  queue: 'next-turn' | 'next-step'
  start: number
  removedCount: number
  inserted: readonly UserMessage[]
  canceled: boolean
}

/** DSH 0.2 moved the flag from the first block to the message. */
export const isErrorResult = (message: { isError?: boolean; content: readonly { isError?: boolean }[] }): boolean =>
  message.isError ?? message.content[0]?.isError ?? false

export const usageOf = (usage: TokenUsage | undefined): Usage => ({
  input: usage?.inputTokens ?? 0,
  output: usage?.outputTokens ?? 0,
  cacheRead: usage?.cacheReadTokens ?? 0,
  cacheWrite: usage?.cacheWriteTokens ?? 0,
})

/** Undefined for an event that the suite has no use for. */
export function toLogEvent(event: SessionEvent): LogEvent | undefined {
  switch (event.type) {
    case 'turn/start':
      return { kind: 'turn-start' }
    case 'turn/end':
      return { kind: 'turn-end', ending: endingOf(event.data.reason) }
    case 'step/start':
      return { kind: 'step-start' }
    case 'step/end':
      return { kind: 'step-end', step: event.data.step }
    case 'request/header':
      return { kind: 'request', route: event.data.header.config }
    case 'assistant/chunk':
      return logEventOfChunk(event.data)
    case 'assistant/message':
      return logEventOfReply(event.data)
    case 'tool/call':
      return { kind: 'call-start', id: event.data.callId, name: event.data.name, args: event.data.arguments }
    case 'tool/result':
      return { kind: 'call-end', id: event.data.message.source.callId, failed: isErrorResult(event.data.message) }
    case 'tool/code-dispatch-start':
      return logEventOfSubCall(event.data)
    case 'tool/code-dispatch':
      return { kind: 'call-end', id: event.data.subCallId, failed: event.data.isError }
    case 'approval/asked':
      return { kind: 'approval-asked', id: event.data.id }
    case 'approval/decided':
      return { kind: 'approval-decided', id: event.data.id }
    case 'user/message':
      return { kind: 'input', message: event.data }
    case 'agent/inbox/spliced': {
      const { target: queue, start, removedCount = 0, inserted, outcome } = event.data
      return { kind: 'inbox', queue, start, removedCount, inserted, canceled: outcome === 'canceled' }
    }
    default:
      return logEventOfNewer(event)
  }
}

function logEventOfChunk({ chunk }: SessionEvent<'assistant/chunk'>['data']): LogEvent | undefined {
  if (chunk.type === 'text-delta') return { kind: 'text', text: chunk.text }
  if (chunk.type === 'usage') return { kind: 'usage', usage: usageOf(chunk.usage) }
  const failed = chunk.type === 'finish' && chunk.reason.kind === 'error'
  return failed ? { kind: 'attempt-failed', text: '', usage: usageOf(undefined) } : undefined
}

function logEventOfSubCall(call: { subCallId: string; name: string; arguments?: unknown }): LogEvent {
  return { kind: 'call-start', id: call.subCallId, name: call.name, args: JSON.stringify(call.arguments ?? {}) }
}

function logEventOfReply({
  message: { content },
  usage,
  interrupted,
}: SessionEvent<'assistant/message'>['data']): LogEvent | undefined {
  // No model gave this reply: it ends a step that was skipped.
  if (content.length === 0 && !usage && !interrupted) return undefined
  const calls = content.flatMap(block => (block.type === 'tool-call' ? [block.name] : []))
  return { kind: 'reply', text: textOf(content), calls, interrupted: interrupted === true, usage: usageOf(usage) }
}

/** Event types that only DSH 0.2 has. */
function logEventOfNewer(event: SessionEvent): LogEvent | undefined {
  const picked = newerEvent(event, 'model/selection')
  if (picked) return { kind: 'model-picked', model: picked.model }
  const started = newerEvent(event, 'tool/ptc-dispatch-start')
  if (started) return logEventOfSubCall(started)
  const ended = newerEvent(event, 'tool/ptc-dispatch')
  if (ended) return { kind: 'call-end', id: ended.subCallId, failed: ended.isError === true }
  const stream = newerEvent(event, 'assistant/attempt')?.stream
  if (!stream) return undefined
  const text = stream.flatMap(({ type, texts }) => (type === 'text-chunks' ? texts : [])).join('')
  return { kind: 'attempt-failed', text, usage: usageOf(stream.findLast(({ chunk }) => chunk?.usage)?.chunk?.usage) }
}

/** Tools that hold their call open until the user answers. */
const ASKS_USER = ['ask_user_question', 'exit_plan_mode']

/** Keeps `open` as the set of approvals and questions that wait for the user. */
export function trackPrompts(open: Set<string>, event: LogEvent): void {
  if (event.kind === 'approval-asked' || (event.kind === 'call-start' && ASKS_USER.includes(event.name)))
    open.add(event.id)
  else if (event.kind === 'approval-decided' || event.kind === 'call-end') open.delete(event.id)
  else if (event.kind === 'turn-end') open.clear()
}
