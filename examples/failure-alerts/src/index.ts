import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-session'
import type { Outgoing } from '@dsh-subagent-suite/delivery-channel'

export const name = 'failure-alerts'

export interface Config {
  /** The id of the session that is told. */
  supervisor?: string
}

export function apply(ctx: Context, { supervisor }: Config = {}): void {
  if (!supervisor) return
  // Not the plugin's own `inject`: that would stop DSH booting if the channel were missing.
  ctx.inject(['subagentDelivery'], scope => {
    scope.on('session/event', (session, event) => {
      if (event.type !== 'turn/end' || event.data.reason.kind !== 'error' || session.id === supervisor) return
      const alert: Outgoing = {
        to: supervisor,
        from: { sessionId: session.id },
        text: `My turn failed: ${event.data.reason.error.message}`,
        key: `failure:${event.data.turn}`,
      }
      scope.subagentDelivery.send(alert).catch((error: Error) => console.warn(`${name}: ${error.message}`))
    })
    scope.on('subagent-delivery/change', ({ id, to, state }) => {
      if (to === supervisor) console.log(`${name}: ${id} is ${state}`)
    })
  })
}
