import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-subagent-suite/host/plugin'
import { httpFailure, serveJson } from './routes.ts'

export type CallHandler = (input: Record<string, unknown>) => unknown

/**
 * Answers the page's `callHost` at `<prefix>/<name>`. DSH's own `connection.rpc.handle` throws for plugins from 0.1.5
 * on. A call that fails is still a 200, because a browser logs every other status as an error of the page.
 */
export function serveCalls(ctx: Context, prefix: string, handlers: Record<string, CallHandler>): void {
  for (const [name, handle] of Object.entries(handlers)) {
    serveJson(ctx, {
      method: 'POST',
      path: `${prefix}/${name}`,
      async answer(input) {
        try {
          return { status: 200, body: { ok: true, value: await handle(input) } }
        } catch (error) {
          const { code = 'failed' } = Object(error) as { code?: string }
          return httpFailure(200, code, messageOf(error))
        }
      },
    })
  }
}
