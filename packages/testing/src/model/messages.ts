// POST /v1/messages: what DSH 0.2 speaks.
import type { Message, Protocol, Tool } from './protocol.ts'

interface Block {
  type: string
  text?: string
  source?: { media_type: string; data: string }
  content?: Block[]
  tool?: { name: string }
}

interface Body {
  model: string
  max_tokens?: number
  output_config?: { effort: string }
  system?: string
  messages: { role: 'user' | 'assistant' | 'system'; content: Block[] }[]
  tools?: { name: string; description: string; input_schema: Tool['parameters']; defer_loading?: boolean }[]
}

const STOP_REASONS: Record<string, string> = { stop: 'end_turn', tool_calls: 'tool_use', length: 'max_tokens' }

const messageOf = (role: Message['role'], blocks: Block[]): Message => ({
  role,
  text: blocks.map(block => block.text).join(''),
  images: blocks.flatMap(({ source }) => (source ? `data:${source.media_type};base64,${source.data}` : [])),
})

/** Prompts and tool results that follow each other share one user message. This parts them again. */
function messagesOf({ role, content }: Body['messages'][number]): Message[] {
  if (role === 'system') return []
  if (role === 'assistant') return [messageOf(role, content)]
  return content.map(block =>
    block.type === 'tool_result' ? messageOf('tool', block.content ?? []) : messageOf('user', [block]),
  )
}

/** To keep the provider's cache, a later change of tools is a block in the conversation. */
function toolsOf({ tools = [] }: Body, changes: Block[]): Tool[] {
  const isOffered = (name: string, atFirst: boolean): boolean => {
    const change = changes.findLast(({ tool }) => tool?.name === name)
    return change ? change.type === 'tool_addition' : atFirst
  }
  return tools
    .filter(tool => isOffered(tool.name, !tool.defer_loading))
    .map(({ name, description, input_schema: parameters }) => ({ name, description, parameters }))
}

const event = (type: string, fields: object = {}): string =>
  `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`

const blockEvents = (index: number, start: object, delta: object): string =>
  event('content_block_start', { index, content_block: start }) +
  event('content_block_delta', { index, delta }) +
  event('content_block_stop', { index })

export const messages: Protocol = {
  read(json) {
    const body = json as Body
    const changes = body.messages.filter(({ role }) => role === 'system').flatMap(({ content }) => content)
    return {
      model: body.model,
      effort: body.output_config?.effort,
      maxTokens: body.max_tokens,
      // A later system message replaces the first.
      system: changes.findLast(({ text }) => text)?.text ?? body.system ?? '',
      tools: toolsOf(body, changes),
      messages: body.messages.flatMap(messagesOf),
    }
  },

  write({ text, calls, finishReason, usage: { input, output, cacheRead, cacheWrite } }) {
    const usage = {
      input_tokens: input,
      output_tokens: output,
      cache_read_input_tokens: cacheRead,
      cache_creation_input_tokens: cacheWrite,
    }
    const said = text ? [blockEvents(0, { type: 'text', text: '' }, { type: 'text_delta', text })] : []
    const called = calls.map(({ id, name, json }, index) =>
      blockEvents(
        said.length + index,
        { type: 'tool_use', id, name, input: {} },
        { type: 'input_json_delta', partial_json: json },
      ),
    )
    const start = event('message_start', { message: { id: 'scripted', role: 'assistant', content: [], usage: {} } })
    const delta = { stop_reason: STOP_REASONS[finishReason] ?? finishReason }
    return [[start, ...said, ...called].join(''), event('message_delta', { delta, usage }) + event('message_stop')]
  },
}
