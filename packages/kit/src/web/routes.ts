import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import type { Context } from '@deepseek-ai/cordis'
import { addRoute, rejectionOf } from '@dsh-subagent-suite/host/web'

export interface JsonAnswer {
  status: number
  body: object
}

export interface JsonRoute {
  method: 'GET' | 'POST'
  path: string
  /** Gets the query of a GET, or the body of a POST. */
  answer(this: void, input: Record<string, unknown>): Promise<JsonAnswer>
}

const MAX_BODY_BYTES = 64 * 1024

export const httpFailure = (status: number, code: string, error: string = code): JsonAnswer => ({
  status,
  body: { ok: false, error, code },
})

async function* bounded(request: IncomingMessage): AsyncGenerator<Buffer> {
  let size = 0
  // Destroying the request would take the answer with it.
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size > MAX_BODY_BYTES) throw new RangeError('A request body can be at most 64 KiB.')
    yield chunk
  }
}

async function answerTo(ctx: Context, route: JsonRoute, request: IncomingMessage): Promise<JsonAnswer> {
  const rejection = rejectionOf(ctx, request)
  if (rejection === 401) return httpFailure(401, 'unauthorized', 'Log in to DSH first.')
  if (rejection) return httpFailure(rejection, 'forbidden', 'DSH does not trust the Host or Origin of this request.')
  if (request.method !== route.method) return httpFailure(405, 'method-not-allowed')
  if (route.method === 'GET')
    return route.answer(Object.fromEntries(new URL(request.url ?? '', 'http://dsh').searchParams))
  return json(bounded(request)).then(
    body => route.answer(Object(body) as Record<string, unknown>),
    (error: unknown) =>
      error instanceof RangeError
        ? httpFailure(413, 'body-too-large', error.message)
        : httpFailure(400, 'bad-json-body'),
  )
}

/** Serves a JSON route behind the checks of DSH's own API. */
export function serveJson(ctx: Context, route: JsonRoute): void {
  async function handler(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { status, body } = await answerTo(ctx, route, request)
    request.resume()
    response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', allow: route.method })
    response.end(JSON.stringify(body))
  }
  ctx.effect(() => addRoute(ctx, route.path, handler))
}
