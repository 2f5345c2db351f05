// A scripted model on loopback: the only part of a test that is not the real thing.
import { randomUUID } from 'node:crypto'
import { EventEmitter, on, once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text as readText } from 'node:stream/consumers'
import { PATIENCE_MS } from '../patience.ts'
import { withoutFrames } from './frames.ts'
import { chatCompletions } from './chat-completions.ts'
import { messages as messagesProtocol } from './messages.ts'
import type { Prompt, Protocol, Usage } from './protocol.ts'

export interface ToolCall {
  name: string
  args?: object
}

export interface Reply {
  text?: string
  calls?: ToolCall[]
  /** `length` is a token cut-off. */
  finishReason?: string
  /** Tokens to bill: a total, or each kind. */
  tokens?: number | Partial<Usage>
  /** Holds the reply open after its first bytes. To hold it before them, await in the script. */
  stallUntil?: Promise<unknown>
  /** Sends nothing but keep-alives, and calls this once the host hangs up. */
  keepAliveUntilClosed?(this: void): void
  /** Answers with this HTTP error instead, with `text` as its message. */
  status?: number
  headers?: Record<string, string>
}

export type Script = (request: ModelRequest) => Reply | string | Promise<Reply | string>

/** `transcript`, `inputs` and `results` have no frames. `messages` has the texts as they were sent. */
export interface ModelRequest extends Prompt {
  sessionId: string
  /** As it was sent, so it differs between the protocols. */
  body: unknown
  /** Every image in the conversation, as a `data:` URL. */
  images: string[]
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

function protocolOf({ url = '' }: IncomingMessage): Protocol | undefined {
  if (url.endsWith('/chat/completions')) return chatCompletions
  return url.includes('/messages') ? messagesProtocol : undefined
}

function describe(protocol: Protocol, incoming: IncomingMessage, raw: string): ModelRequest {
  const receivedAt = performance.now()
  const body: unknown = JSON.parse(raw)
  const prompt = protocol.read(body)
  const { messages, tools } = prompt
  const fresh = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
  const freshFrom = (author: string): string[] =>
    fresh.filter(({ role }) => role === author).map(({ text }) => withoutFrames(text))
  const inputs = freshFrom('user')
  return {
    ...prompt,
    sessionId: String(incoming.headers['x-deepseek-harness-session-id']),
    body,
    images: messages.flatMap(({ images }) => images),
    toolNames: tools.map(({ name }) => name),
    transcript: messages.map(({ text }) => withoutFrames(text)).join('\n'),
    inputs,
    results: freshFrom('tool'),
    says: text => inputs.some(input => input.includes(text)),
    receivedAt,
  }
}

async function respond(protocol: Protocol, response: ServerResponse, reply: Reply): Promise<void> {
  const { text, calls = [], tokens = 2, status } = reply
  if (status !== undefined) {
    response.writeHead(status, { 'content-type': 'application/json', ...reply.headers })
    response.end(JSON.stringify({ error: { message: text ?? 'scripted failure' } }))
    return
  }
  if (reply.keepAliveUntilClosed) {
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    const timer = setInterval(() => response.write(': keep-alive\n\n'), 100)
    await once(response, 'close').finally(() => clearInterval(timer))
    return reply.keepAliveUntilClosed()
  }
  const billed = typeof tokens === 'number' ? { input: tokens - 1, output: 1 } : tokens
  const [content, ending] = protocol.write({
    text,
    calls: calls.map(({ name, args = {} }) => ({ id: `call_${randomUUID()}`, name, json: JSON.stringify(args) })),
    finishReason: reply.finishReason ?? (calls.length > 0 ? 'tool_calls' : 'stop'),
    usage: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, ...billed },
  })
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write(content)
  if (reply.stallUntil) await reply.stallUntil
  response.end(ending)
}

const asksForTitle = ({ toolNames, system }: ModelRequest): boolean =>
  toolNames.length === 0 && system.length < 2000 && /\btitle\b/i.test(system)

export async function startModel(script: Script = () => 'ok', title = 'Scripted session'): Promise<Model> {
  const arrivals = new EventEmitter().setMaxListeners(0)
  const errors: unknown[] = []

  async function serve(protocol: Protocol, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const raw = await readText(incoming).catch(() => undefined)
    if (raw === undefined) return // The host died while sending.
    const request = describe(protocol, incoming, raw)
    if (asksForTitle(request)) return respond(protocol, response, { text: title })
    model.requests.push(request)
    arrivals.emit('request')
    const reply = await model.script(request)
    request.answeredAt = performance.now()
    await respond(protocol, response, typeof reply === 'string' ? { text: reply } : reply)
  }

  const server = createServer((incoming, response) => {
    const protocol = protocolOf(incoming)
    // DSH tries to upload an image first, and sends it inline when that fails.
    if (!protocol) return void response.writeHead(404).end()
    serve(protocol, incoming, response).catch((error: unknown) => {
      errors.push(error)
      return respond(protocol, response, { status: 400, text: String(error) })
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
