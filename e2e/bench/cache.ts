// What a provider that caches prefixes would bill. Bytes stand for tokens.
import type { ModelRequest } from '../rig/index.ts'

/** What a cached byte costs, beside a fresh one. */
const CACHED = 0.1

interface Body {
  system?: unknown
  tools?: { defer_loading?: boolean }[]
  messages: { role: string }[]
}

/** A request in the order that a provider reads it. DSH 0.2 marks a tool that it adds later, after the history. */
export function promptOf({ body }: Pick<ModelRequest, 'body'>): Buffer {
  const { system, tools = [], messages } = body as Body
  const [head, history] = messages[0]?.role === 'system' ? [messages[0], messages.slice(1)] : [system, messages]
  const upFront = tools.filter(tool => !tool.defer_loading)
  const later = tools.filter(tool => tool.defer_loading)
  return Buffer.from([head, ...upFront, ...history, ...later].map(part => JSON.stringify(part)).join(''))
}

export function sharedLength(a: Buffer, b: Buffer): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}

export interface Cost {
  sent: number
  billed: number
}

/** A prefix is cached once a request that began with it has been answered. `all` holds every request of the run. */
export function costOf(requests: readonly ModelRequest[], all: readonly ModelRequest[]): Cost {
  const prompts = all.map(request => ({ prompt: promptOf(request), answeredAt: request.answeredAt ?? Infinity }))
  const cost = { sent: 0, billed: 0 }
  for (const request of requests) {
    const prompt = promptOf(request)
    const earlier = prompts.filter(({ answeredAt }) => answeredAt <= request.receivedAt)
    const cached = Math.max(0, ...earlier.map(each => sharedLength(prompt, each.prompt)))
    cost.sent += prompt.length
    cost.billed += prompt.length - cached + CACHED * cached
  }
  return cost
}
