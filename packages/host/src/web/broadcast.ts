import { STATUS_CODES } from 'node:http'
import type { Context } from '@deepseek-ai/cordis'
import { WebSocketServer } from 'ws'
import { rejectionOf } from './fence.ts'

/**
 * Returns a function that sends a message to every open page. DSH's own stream carries no plugin's events, and a
 * held HTTP request would take one of the six connections that all of a browser's tabs share.
 */
export function broadcastAt(ctx: Context, path: string): (message: object) => void {
  const pages = new WebSocketServer({ noServer: true, maxPayload: 1 })
  ctx.effect(function* () {
    yield () => pages.clients.forEach(page => page.terminate())
    yield ctx.webServer.registerUpgrade({
      path,
      handler(request, socket, head) {
        const status = rejectionOf(ctx, request)
        if (status) socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n`)
        else pages.handleUpgrade(request, socket, head, page => page.on('error', () => page.terminate()))
      },
    })
  })
  return message => pages.clients.forEach(page => page.send(JSON.stringify(message)))
}
