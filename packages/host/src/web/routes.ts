import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-host-webserver'
import type { Disposer } from '../dsh.ts'

/** Runs `serve` for as long as this profile has a web app. */
export function whenServing(ctx: Context, serve: (scope: Context) => void): void {
  ctx.inject(['webServer', 'connection'], serve)
}

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>
type UpgradeHandler = (request: IncomingMessage, socket: Duplex, head: Buffer) => void

/** DSH lets every caller through to a plugin's handler, so that must ask `rejectionOf`. */
export const addRoute = (ctx: Context, path: string, handler: Handler): Disposer =>
  ctx.webServer.register({ kind: 'exact', path, handler })

/** Like `addRoute`, for a WebSocket. */
export const addUpgradeRoute = (ctx: Context, path: string, handler: UpgradeHandler): Disposer =>
  ctx.webServer.registerUpgrade({ path, handler })
