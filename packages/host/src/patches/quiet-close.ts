import type { Context } from '@deepseek-ai/cordis'
import type { Disposer, Session } from '../dsh.ts'
import { canReopen } from '../newer.ts'
import { methodOf, type Reach } from './patch.ts'

/** The plugins that tell pages of a closed session, in DSH 0.2 and 0.1. A page then drops it from its list. */
const PAGE_SERVERS = ['SessionController', 'ApiProxyService']
const EVENT = 'session/disposed'

interface Listener {
  ctx: Context
}

type Filter = (isInScope: (listener: Listener) => unknown) => Listener[]

const isOfOthers = ({ ctx }: Listener): boolean => !PAGE_SERVERS.includes(ctx.fiber.name)

/** Keeps the close of one session from the pages, until the disposer runs. Every other listener hears of it. */
export const quietClose: Reach<Context, (session: Session) => Disposer> = {
  isNeeded: canReopen,
  find(ctx) {
    const listeners = (ctx.events as unknown as { _hooks: Record<string, Listener[] | undefined> })._hooks
    const isServed = [...ctx.registry.values()].some(({ name = '' }) => PAGE_SERVERS.includes(name))
    if (!isServed || !Array.isArray(listeners[EVENT])) return undefined
    return session => {
      function beforeDispatch(_mode: string, name: string, [closed]: unknown[]): void {
        if (name !== EVENT || closed !== session) return
        // Cordis filters the list right after this call, so the change lasts for this one event.
        const undo = methodOf<Filter>(
          listeners[EVENT],
          'filter',
        )?.((stock, isInScope) => {
          undo?.()
          return stock(isInScope).filter(isOfOthers)
        })
      }
      return ctx.on('internal/dispatch', beforeDispatch, { global: true })
    }
  },
}
