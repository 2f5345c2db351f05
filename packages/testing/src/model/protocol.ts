// What a request and a reply are, whichever protocol carries them.

export interface Tool {
  name: string
  description: string
  parameters: { properties?: Record<string, unknown>; required?: string[] }
}

export interface Message {
  role: 'user' | 'assistant' | 'tool'
  text: string
  /** As `data:` URLs. */
  images: string[]
}

export interface Prompt {
  model: string
  effort?: string
  maxTokens?: number
  system: string
  /** The tools that the model may call now. */
  tools: Tool[]
  messages: Message[]
}

/** Four separate counts: `input` holds no cached token. */
export interface Usage {
  input: number
  output: number
  cacheRead: number
  cacheWrite: number
}

export interface Answer {
  text?: string
  calls: { id: string; name: string; json: string }[]
  /** As chat completions name it: `stop`, `tool_calls`, `length` and so on. */
  finishReason: string
  usage: Usage
}

export interface Protocol {
  read(body: unknown): Prompt
  /** The event stream in two parts, so that a reply can stall between them. */
  write(answer: Answer): [content: string, ending: string]
}
