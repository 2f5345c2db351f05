import type { Context } from '@deepseek-ai/cordis'

/** What this package calls on each core service, in every DSH that it knows. */
const CALLS: Record<string, string[]> = {
  agents: ['create', 'get', 'list'],
  sessions: ['flush', 'get'],
  storageDomain: ['open'],
  systemPrompt: ['assemble', 'context', 'section', 'variable'],
  tools: ['guard', 'register', 'restrict'],
}

/** A DSH that dropped a call must cost one line at start, not an error in the middle of a turn. */
export function checkCalls(ctx: Context, services: readonly string[]): void {
  const lacking = services.flatMap(name => {
    const service = ctx.get(name) as Record<string, unknown>
    return (CALLS[name] ?? []).filter(call => typeof service[call] !== 'function').map(call => `${name}.${call}`)
  })
  if (lacking.length > 0) throw new Error(`this DSH has no ${lacking.join(', ')}`)
}
