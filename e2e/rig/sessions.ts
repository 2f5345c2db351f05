// Clears a shared host of the sessions that tests leave. An open one adds to the cost of every later test, and a
// working one would keep their `settle` waiting.
import type { Context } from '@deepseek-ai/cordis'
import type { Host } from './index.ts'

type Effect = (() => unknown) & Record<symbol, { label: string } | undefined>

/** Stops and closes the sessions that were made since this time, and drops their mail. The logs stay. */
export async function closeSessions(host: Host, since = 0): Promise<void> {
  const older = await host.inside(stopNewer, since)
  await host.settle(older)
  await host.inside(closeNewer, since)
}

/** Gives the ids of the other open sessions. */
async function stopNewer(ctx: Context, since: number): Promise<string[]> {
  const templates = ctx.get('subagentTemplates')
  const { newer = [], older = [] } = Object.groupBy(ctx.agents.list(), ({ session }) =>
    session.header.createdAt >= since ? 'newer' : 'older',
  )
  for (const agent of newer) {
    const hasWorkBelow = templates?.descendantsOf(agent.id).some(({ status }) => !['idle', 'ended'].includes(status))
    if (agent.status === 'idle' && !hasWorkBelow) continue
    if (templates) await templates.stopAll(agent.id)
    else agent.cancel({ kind: 'user' })
  }
  return older.map(({ id }) => id)
}

/** DSH has no call that closes a session, so this ends the effect that holds it open. */
async function closeNewer(ctx: Context, since: number): Promise<void> {
  const channel = ctx.get('subagentDelivery')
  const fibers = [ctx.fiber, ...[...ctx.registry.values()].flatMap(runtime => [...runtime.fibers])]
  const effects = fibers.flatMap(fiber => [...fiber._disposables] as Effect[])
  const byLabel = new Map(effects.map(effect => [effect[Symbol.for('cordis.effect')]?.label, effect]))
  for (const { id, session } of ctx.agents.list()) {
    if (session.header.createdAt < since) continue
    for (const message of channel?.inspect({ to: id }) ?? []) await channel?.withdraw(message.id)
    await byLabel.get(`agentLoop.lifecycle(${id})`)?.()
  }
}
