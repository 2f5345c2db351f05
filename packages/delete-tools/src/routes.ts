import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import { broadcastAt, httpFailure, type JsonRoute, serveJson } from '@dsh-subagent-suite/kit/web'
import type { Target } from './api.ts'
import { RemovalError } from './errors.ts'
import { parseParentId, parseSubagentId } from './ids.ts'
import type { Remover } from './service.ts'
import { BASE_PATH, EVENTS_PATH } from './wire.ts'

type Input = Record<string, unknown>

const route = (method: JsonRoute['method'], name: string, run: (input: Input) => Promise<object>): JsonRoute => ({
  method,
  path: `${BASE_PATH}/${name}`,
  async answer(input) {
    try {
      return { status: 200, body: { ok: true, ...(await run(input)) } }
    } catch (error) {
      if (error instanceof RemovalError) return httpFailure(error.status, error.code, error.message)
      return httpFailure(500, 'delete-failed', messageOf(error))
    }
  },
})

const targetOf = ({ parentSessionId, subagentId, recursive }: Input): Target => ({
  callerId: parseParentId(parentSessionId),
  subagentId: parseSubagentId(subagentId),
  recursive: recursive === true,
})

export function serveRoutes(ctx: Context, removal: Remover): void {
  const list = async ({ parentSessionId, ...query }: Input): Promise<object> => {
    const { activity, mode } = query as Record<string, string>
    return { subagents: await removal.list(parseParentId(parentSessionId), { activity, mode, includeAbsent: true }) }
  }
  const routes = [
    route('GET', 'list', list),
    route('POST', 'release', input => removal.release(targetOf(input))),
    route('POST', 'delete', input => removal.delete(targetOf(input))),
  ]
  for (const each of routes) serveJson(ctx, each)
  ctx.on('subagent-removal/erased', broadcastAt(ctx, EVENTS_PATH))
}
