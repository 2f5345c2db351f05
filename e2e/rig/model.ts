// A scripted chat-completions server on loopback: the only part of a test that is not the real thing.
import { randomUUID } from 'node:crypto'
import { EventEmitter, on, once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text as readText } from 'node:stream/consumers'

export const PATIENCE_MS = 90_000

export interface ToolCall {
  name: string
  args?: object
}

export interface Reply {
  text?: string
  calls?: ToolCall[]
  /** `length` is a token cut-off. */
  finishReason?: string
  /** Tokens to bill. */
  tokens?: number
  /** Holds the reply open after its first bytes. To hold it before them, await in the script. */
  stallUntil?: Promise<unknown>
  /** Answers with this HTTP error instead, with `text` as its message. */
  status?: number
  headers?: Record<string, string>
}

export type Script = (request: ModelRequest) => Reply | string | Promise<Reply | string>

interface Body {
  model: string
  max_tokens?: number
  reasoning_effort?: string
  messages: { role: string; content: string | { text?: string }[] | null }[]
  tools?: { function: { name: string; description: string } }[]
}

export interface ModelRequest {
  sessionId: string
  body: Body
  system: string
  toolNames: string[]
  /** Every message but the system prompt. */
  transcript: string
  /** User messages since the model last spoke. DSH adds its own, so a prompt is seldom the last. */
  inputs: string[]
  /** Tool results since the model last spoke. */
  results: string[]
  /** Whether one of `inputs` holds the text. */
  says(this: void, text: string): boolean
  receivedAt: number
  answeredAt?: number
}

export interface Model {
  url: string
  script: Script
  requests: ModelRequest[]
  /** The first request, past or future, that matches. */
  waitFor(matches: (request: ModelRequest) => boolean): Promise<ModelRequest>
  /** Rejects if the script ever threw. */
  close(): Promise<void>
}

export const call = (name: string, args: object = {}): Reply => ({ calls: [{ name, args }] })

/** For a script to await when the model should never answer. */
export const forever = (): Promise<never> => new Promise(() => {})

function describe(incoming: IncomingMessage, raw: string): ModelRequest {
  const receivedAt = performance.now()
  const body = JSON.parse(raw) as Body
  const messages = body.messages.map(({ role, content }) => ({
    role,
    text: typeof content === 'string' ? content : (content ?? []).map(part => part.text).join(''),
  }))
  const fresh = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
  const textsOf = (list: typeof messages, ...roles: string[]): string[] =>
    list.filter(({ role }) => roles.includes(role)).map(({ text }) => text)
  const inputs = textsOf(fresh, 'user')
  return {
    sessionId: String(incoming.headers['x-deepseek-harness-session-id']),
    body,
    system: textsOf(messages, 'system', 'developer').join('\n'),
    toolNames: (body.tools ?? []).map(tool => tool.function.name),
    transcript: textsOf(messages, 'user', 'assistant', 'tool').join('\n'),
    inputs,
    results: textsOf(fresh, 'tool'),
    says: text => inputs.some(input => input.includes(text)),
    receivedAt,
  }
}

async function respond(response: ServerResponse, reply: Reply): Promise<void> {
  const { text, calls = [], tokens = 2, status } = reply
  if (status !== undefined) {
    response.writeHead(status, { 'content-type': 'application/json', ...reply.headers })
    response.end(JSON.stringify({ error: { message: text ?? 'scripted failure' } }))
    return
  }
  const send = (chunk: object): boolean => response.write(`data: ${JSON.stringify(chunk)}\n\n`)
  const toolCalls = calls.map(({ name, args = {} }, index) => ({
    index,
    id: `call_${randomUUID()}`,
    type: 'function',
    function: { name, arguments: JSON.stringify(args) },
  }))
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  send({ choices: [{ index: 0, delta: { role: 'assistant', content: text, tool_calls: toolCalls } }] })
  if (reply.stallUntil) await reply.stallUntil
  send({
    choices: [{ index: 0, delta: {}, finish_reason: reply.finishReason ?? (calls.length > 0 ? 'tool_calls' : 'stop') }],
    usage: { prompt_tokens: tokens - 1, completion_tokens: 1, total_tokens: tokens },
  })
  response.end('data: [DONE]\n\n')
}

const asksForTitle = ({ toolNames, system }: ModelRequest): boolean =>
  toolNames.length === 0 && system.length < 2000 && /\btitle\b/i.test(system)

export async function startModel(script: Script = () => 'ok', title = 'Scripted session'): Promise<Model> {
  const arrivals = new EventEmitter().setMaxListeners(0)
  const errors: unknown[] = []

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const raw = await readText(incoming).catch(() => undefined)
    if (raw === undefined) return // The host died while sending.
    const request = describe(incoming, raw)
    if (asksForTitle(request)) return respond(response, { text: title })
    model.requests.push(request)
    arrivals.emit('request')
    const reply = await model.script(request)
    request.answeredAt = performance.now()
    await respond(response, typeof reply === 'string' ? { text: reply } : reply)
  }

  const server = createServer((incoming, response) => {
    serve(incoming, response).catch((error: unknown) => {
      errors.push(error)
      return respond(response, { status: 400, text: String(error) })
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const model: Model = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    script,
    requests: [],
    async waitFor(matches) {
      const changes = on(arrivals, 'request', { signal: AbortSignal.timeout(PATIENCE_MS) })
      try {
        for (;;) {
          const found = model.requests.find(matches)
          if (found) return found
          await changes.next()
        }
      } catch (cause) {
        throw new Error(`No model request matched ${String(matches)}`, { cause })
      } finally {
        await changes.return?.()
      }
    },
    async close() {
      server.close().closeAllConnections()
      if (errors.length > 0) throw new AggregateError(errors, 'The model script threw')
    },
  }
  return model
}
