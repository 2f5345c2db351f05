// Clears a shared host of the sessions that a test leaves. An open one adds to the cost of every later test, and a
// working one would keep their `settle` waiting.
import type { Host } from './index.ts'

export const openSessions = (host: Host): Promise<string[]> =>
  host.inside(ctx => (ctx.get('agents')?.list() ?? []).map(({ id }) => id))

/** Stops and closes every session but these. The logs stay. */
export async function closeSessions(host: Host, except: string[] = []): Promise<void> {
  await host.inside(stopAll, except)
  await host.settle(except)
  await host.inside(closeAll, except)
}

async function stopAll(ctx, except: string[]): Promise<void> {
  const templates = ctx.get('subagentTemplates')
  for (const agent of ctx.get('agents').list()) {
    if (except.includes(agent.id)) continue
    const isBusy = templates?.descendantsOf(agent.id).some(({ status }) => status !== 'idle' && status !== 'ended')
    if (isBusy || agent.status !== 'idle') await templates?.stopAll(agent.id)
  }
}

/** DSH has no call that closes a session, so this ends the effect that holds it open. */
async function closeAll(ctx, except: string[]): Promise<void> {
  const fibers = [ctx.fiber, ...[...ctx.registry.values()].flatMap(runtime => [...runtime.fibers])]
  for (const effect of fibers.flatMap(fiber => [...fiber._disposables])) {
    const id = /^agentLoop\.lifecycle\((.+)\)$/.exec(effect[Symbol.for('cordis.effect')]?.label)?.[1]
    if (id && !except.includes(id)) await effect()
  }
}
