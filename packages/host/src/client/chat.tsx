// Rows of the chat.
import type { Context } from '@deepseek-ai/cordis'
import type { ComponentType, ReactNode } from 'react'
import { isSuiteMessageId, senderOf } from '../log/sender.ts'
import { PATCHES } from '../patches/index.ts'
import { adjustRows } from './chat-layout.ts'
import { fillSlot, type SessionProps, slotsOf } from './slots.ts'

const NODE_SLOT = 'conversation.chat.node'
/** The kinds of row that a logged input can become. `turn-trigger` exists from 0.2 on. */
const INPUT_KINDS = ['context', 'turn-trigger', 'user', 'steering']
/** Below DSH's 0, and apart from the -1 that other plugins take: two views with one priority throw. */
const PRIORITY = -7

type Content = readonly { type: string; text?: string }[]

/** A message of the suite, as the log holds it. */
export interface ChatMessage {
  id: string
  senderId?: string
  text: string
}

interface NodeProps extends SessionProps {
  node?: { id: string; data: { source?: object; content?: Content } }
}

const textOf = (content: Content = []): string => content.map(block => block.text ?? '').join('')

/**
 * Draws the suite's messages in place of DSH's rows. A view replaces a whole kind of row, and DSH does not export its
 * own views, so every other input is passed on to the view that was registered before.
 */
export function drawMessages(ctx: Context, View: ComponentType<SessionProps & { message: ChatMessage }>): void {
  const decorateView = PATCHES.stockViews.use(ctx)
  if (!decorateView) return

  function around(Stock: ComponentType<NodeProps>): ComponentType<NodeProps> {
    return function Input(props: NodeProps): ReactNode {
      if (typeof props.node?.id !== 'string' || !isSuiteMessageId(props.node.id)) return <Stock {...props} />
      const { id, data } = props.node
      const message = { id, senderId: senderOf({ id, source: data.source ?? {} }), text: textOf(data.content) }
      return <View sessionId={props.sessionId} message={message} />
    }
  }

  // DSH 0.2 hides `context` rows, which is what a message becomes when it arrives in the middle of a turn.
  adjustRows(ctx, 'input-message', row =>
    row.kind === 'context' && isSuiteMessageId(row.id) ? { ...row, kind: 'turn-trigger', groupTree: 'turn' } : row,
  )

  for (const key of INPUT_KINDS) {
    slotsOf(ctx).inject(NODE_SLOT, () => decorateView({ name: NODE_SLOT, key, priority: PRIORITY }, around))
  }
}

export interface ToolCall {
  id: string
  /** Empty until the model has written them all. */
  args: Record<string, unknown>
  result?: ToolResult
}

export interface ToolResult {
  /** Names this result among the session's cards. */
  id: string
  text: string
  /** The tool's presentation data. */
  meta: Record<string, unknown>
  isError: boolean
  errorCode?: string
  /** A stop or a crash ended the call, so what it began may have gone on. */
  cancelled: boolean
  calledAt: number
  returnedAt: number
}

interface ToolProps extends SessionProps {
  block: {
    kind?: string
    callId: string
    meta?: object
    time: number
    callTime?: number | null
    argsRaw?: string
    call?: { argsRaw: string } | null
    content?: Content
    isError?: boolean
    error?: { code?: string }
  }
}

const CANCELLED_CODES = ['ABORTED', 'TOOL_OUTCOME_UNKNOWN', 'interrupted']

function parseArguments(json = ''): ToolCall['args'] {
  try {
    return Object(JSON.parse(json)) as ToolCall['args']
  } catch {
    return {}
  }
}

function resultOf({
  kind,
  callId,
  time,
  callTime,
  content,
  meta,
  isError = false,
  error,
}: ToolProps['block']): ToolResult | undefined {
  if (kind !== 'tool-result') return undefined
  const text = textOf(content)
  const times = { calledAt: callTime ?? 0, returnedAt: time }
  const cancelled = isError && (CANCELLED_CODES.includes(error?.code ?? '') || text === 'Error: tool call aborted')
  return {
    id: `${callId}@${time}`,
    text,
    meta: { ...meta },
    isError,
    errorCode: error?.code,
    cancelled,
    ...times,
  }
}

function toolNameOf(data: object): string | undefined {
  const { root } = data as { root?: { name?: string; call?: { name: string } | null } }
  return root?.call?.name ?? root?.name
}

/** Draws the calls of one tool, and keeps them out of the groups that DSH 0.2 collapses. */
export function drawToolCalls(
  ctx: Context,
  toolName: string,
  View: ComponentType<SessionProps & { call: ToolCall }>,
): () => void {
  function Call({ sessionId, block }: ToolProps): ReactNode {
    const args = parseArguments(block.call?.argsRaw ?? block.argsRaw)
    return <View sessionId={sessionId} call={{ id: block.callId, args, result: resultOf(block) }} />
  }
  const undraw = fillSlot(ctx, { name: 'tool.call.toolview', key: toolName, priority: PRIORITY }, Call)
  const unadjust = adjustRows(ctx, 'tool-call', row =>
    row.groupTree === undefined && toolNameOf(row.data) === toolName ? { ...row, groupTree: 'turn' } : row,
  )
  return () => {
    undraw()
    unadjust()
  }
}
