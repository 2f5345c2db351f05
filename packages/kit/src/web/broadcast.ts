import { type IncomingMessage, STATUS_CODES } from 'node:http'
import type { Duplex } from 'node:stream'
import type { Context } from '@deepseek-ai/cordis'
import { inBackground } from '@dsh-subagent-suite/host/plugin'
import { addUpgradeRoute, rejectionOf } from '@dsh-subagent-suite/host/web'
import type { WebSocketServer } from 'ws'

/**
 * Returns a function that sends a message to every open page. DSH's own stream carries no plugin's events, and a
 * held HTTP request would take one of the six connections that all of a browser's tabs share.
 */
export function broadcastAt(ctx: Context, path: string): (message: object) => void {
  let pages: WebSocketServer | undefined
  let closed = false

  async function admit(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    socket.on('error', () => socket.destroy())
    // Loaded with the first page, so that DSH's start does not pay for it.
    const { WebSocketServer } = await import('ws')
    if (closed) return void socket.destroy()
    pages ??= new WebSocketServer({ noServer: true, maxPayload: 1 })
    pages.handleUpgrade(request, socket, head, page => page.on('error', () => page.terminate()))
  }

  ctx.effect(function* () {
    yield () => {
      closed = true
      pages?.clients.forEach(page => page.terminate())
    }
    yield addUpgradeRoute(ctx, path, (request, socket, head) => {
      const status = rejectionOf(ctx, request)
      if (status) socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n`)
      else inBackground('connect a page', admit(request, socket, head))
    })
  })
  return message => pages?.clients.forEach(page => page.send(JSON.stringify(message)))
}
