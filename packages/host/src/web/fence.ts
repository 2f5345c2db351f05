// DSH checks the callers of its own API, but not those of a plugin's routes.
import type { IncomingMessage } from 'node:http'
import { isIPv4 } from 'node:net'
import type { Context } from '@deepseek-ai/cordis'

type Request = Pick<IncomingMessage, 'headers'>

interface Connection {
  /** In 0.2.1. It checks the login too. */
  requestRejection?(request: Request): number | undefined
  /** What is left from 0.2.2 on, where a caller who is logged in need not be the owner. */
  admit?(request: Request): { rejection?: number; peer?: { principal?: { kind: string } } }
}

const isLoopback = (name: string): boolean =>
  name === 'localhost' || name === '[::1]' || (isIPv4(name) && name.startsWith('127.'))

/** From the config of DSH 0.1's own row. Each is a name, or a name and a port. */
function trustedHostsOf(ctx: Context): readonly string[] {
  const rows = [...(ctx.get('loader')?.entries() ?? [])]
  const row = rows.find(({ options, fiber }) => fiber && options.name === '@deepseek-ai/dsh-client-connection')
  return (row?.fiber?.config as { trustedHosts?: string[] } | undefined)?.trustedHosts ?? []
}

function isTrusted({ headers }: Request, trustedHosts: readonly string[]): boolean {
  const target = URL.parse(`http://${headers.host ?? ''}`)
  if (!target || headers['sec-fetch-site'] === 'cross-site') return false
  if (headers.origin !== undefined && URL.parse(headers.origin)?.host !== target.host) return false
  const spellings = [target.hostname, `${target.hostname}:${target.port || 80}`]
  return isLoopback(target.hostname) || trustedHosts.some(host => spellings.includes(host.toLowerCase()))
}

/** The status with which DSH's API would refuse this request, if it would. */
export function rejectionOf(ctx: Context, request: Request): number | undefined {
  const connection = ctx.get('connection') as Connection | undefined
  if (!connection) return 403
  if (connection.requestRejection) return connection.requestRejection(request)
  const admission = connection.admit?.(request)
  if (admission) return admission.rejection ?? (admission.peer?.principal?.kind === 'owner' ? undefined : 403)
  return isTrusted(request, trustedHostsOf(ctx)) ? undefined : 403
}
