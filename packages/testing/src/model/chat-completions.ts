// POST /chat/completions: what DSH 0.1 speaks, and any OpenAI-style provider.
import type { Message, Protocol, Tool } from './protocol.ts'

type Part = { text?: string; image_url?: { url: string } }

interface Body {
  model: string
  max_tokens?: number
  reasoning_effort?: string
  messages: { role: Message['role'] | 'system' | 'developer'; content: string | Part[] | null }[]
  tools?: { function: Tool }[]
}

const event = (chunk: object): string => `data: ${JSON.stringify(chunk)}\n\n`

export const chatCompletions: Protocol = {
  read(json) {
    const body = json as Body
    const system: string[] = []
    const messages: Message[] = []
    for (const { role, content } of body.messages) {
      const parts: Part[] = typeof content === 'string' ? [{ text: content }] : (content ?? [])
      const text = parts.map(part => part.text).join('')
      if (role === 'system' || role === 'developer') system.push(text)
      else messages.push({ role, text, images: parts.flatMap(part => part.image_url?.url ?? []) })
    }
    return {
      model: body.model,
      effort: body.reasoning_effort,
      maxTokens: body.max_tokens,
      system: system.join('\n'),
      tools: (body.tools ?? []).map(tool => tool.function),
      messages,
    }
  },

  write({ text, calls, finishReason, usage: { input, output, cacheRead, cacheWrite } }) {
    const toolCalls = calls.map(({ id, name, json }, index) => ({
      index,
      id,
      type: 'function',
      function: { name, arguments: json },
    }))
    // DSH 0.1 knows no cache writes, and counts them as input.
    const prompt = input + cacheRead + cacheWrite
    const usage = {
      prompt_tokens: prompt,
      completion_tokens: output,
      total_tokens: prompt + output,
      prompt_tokens_details: { cached_tokens: cacheRead, cache_write_tokens: cacheWrite },
    }
    return [
      event({ choices: [{ index: 0, delta: { role: 'assistant', content: text, tool_calls: toolCalls } }] }),
      `${event({ choices: [{ index: 0, delta: {}, finish_reason: finishReason }], usage })}data: [DONE]\n\n`,
    ]
  },
}
