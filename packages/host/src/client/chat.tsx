// Rows of the chat.
import type { Context } from '@deepseek-ai/cordis'
import type { ComponentType, ReactNode } from 'react'
import { fillSlot, type SessionProps, type SlotEntry, slotsOf } from './slots.ts'

const NODE_SLOT = 'conversation.chat.node'
/** The kinds of row that a logged input can become. `turn-trigger` exists from 0.2 on. */
const INPUT_KINDS = ['context', 'turn-trigger', 'user', 'steering']
/** Below DSH's 0, and apart from the -1 that other plugins take: two views with one priority throw. */
const PRIORITY = -7

type Content = readonly { type: string; text?: string }[]

export interface ChatInput {
  source: Record<string, unknown>
  text: string
}

interface NodeProps extends SessionProps {
  node: { data: { source?: object; content?: Content } }
}

const textOf = (content: Content = []): string => content.map(block => block.text ?? '').join('')

/**
 * Draws the inputs that `read` recognises, in place of DSH's row. A view replaces a whole kind of row and DSH does not
 * export its own, so all other inputs are passed on to the view that was registered before.
 */
export function drawInputs<M>(
  ctx: Context,
  read: (input: ChatInput) => M | undefined,
  View: ComponentType<SessionProps & { message: M }>,
): void {
  const slots = slotsOf(ctx)

  function wrap({ component, options, locale, inject }: SlotEntry): () => void {
    const Stock = component as ComponentType<NodeProps>
    function Input(props: NodeProps): ReactNode {
      const { source, content } = props.node.data
      const message = read({ source: { ...source }, text: textOf(content) })
      return message === undefined ? <Stock {...props} /> : <View sessionId={props.sessionId} message={message} />
    }
    return slots.register({ name: NODE_SLOT, key: options.key, priority: PRIORITY, locale, inject }, Input)
  }

  for (const kind of INPUT_KINDS) {
    slots.inject(NODE_SLOT, () => {
      let wrapped: SlotEntry | undefined
      let unwrap: (() => void) | undefined
      function follow(): void {
        const stock = slots
          .entries(NODE_SLOT)
          .find(({ options }) => options.key === kind && (options.priority ?? 0) > PRIORITY)
        if (stock === wrapped) return
        wrapped = stock
        unwrap?.()
        // Slots and state that a view declares are its alone, so such a view cannot be drawn from ours.
        unwrap = stock && !stock.children && !stock.store ? wrap(stock) : undefined
      }
      const unsubscribe = slots.subscribe(NODE_SLOT, follow)
      follow()
      return () => {
        unsubscribe()
        unwrap?.()
      }
    })
  }
}

export interface ToolCall {
  /** Empty until the model has written them all. */
  args: Record<string, unknown>
  result?: { text: string; isError: boolean; calledAt: number; returnedAt: number }
}

interface ToolProps extends SessionProps {
  block: {
    kind?: string
    time: number
    callTime?: number | null
    argsRaw?: string
    call?: { argsRaw: string } | null
    content?: Content
    isError?: boolean
  }
}

function parseArguments(json = ''): ToolCall['args'] {
  try {
    return Object(JSON.parse(json)) as ToolCall['args']
  } catch {
    return {}
  }
}

export function drawToolCalls(
  ctx: Context,
  toolName: string,
  View: ComponentType<SessionProps & { call: ToolCall }>,
): () => void {
  function Call({ sessionId, block }: ToolProps): ReactNode {
    const { kind, time, callTime, argsRaw, call, content, isError = false } = block
    const result =
      kind === 'tool-result' ? { text: textOf(content), isError, calledAt: callTime ?? 0, returnedAt: time } : undefined
    return <View sessionId={sessionId} call={{ args: parseArguments(call?.argsRaw ?? argsRaw), result }} />
  }
  return fillSlot(ctx, { name: 'tool.call.toolview', key: toolName, priority: PRIORITY }, Call)
}
