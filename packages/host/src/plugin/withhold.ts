// Keeps an event from one of DSH's plugins. Cordis has no public way to do that.
import type { Context, Events } from '@deepseek-ai/cordis'
import type { Disposer } from '../dsh.ts'

interface Listener {
  ctx: Context
  callback: (...args: unknown[]) => unknown
}

/**
 * Each time that the event is sent, `shouldWithhold` decides whether the named plugins miss it. It is given the event's
 * arguments, and a function that tells those plugins later.
 */
export function withholdEvent<K extends keyof Events>(
  ctx: Context,
  event: K,
  plugins: readonly string[],
  shouldWithhold: (args: Parameters<Events[K]>, tellLater: () => void) => boolean,
): Disposer {
  const listeners = (ctx.events as unknown as { _hooks: Record<string, Listener[] | undefined> })._hooks
  const isNamed = (listener: Listener): boolean => plugins.includes(listener.ctx.fiber.name)

  function beforeDispatch(_mode: string, name: string, args: unknown[]): void {
    const all = name === event && listeners[event]
    if (!all) return
    const tellLater = (): void => listeners[event]?.forEach(each => isNamed(each) && each.callback(...args))
    if (!shouldWithhold(args as Parameters<Events[K]>, tellLater)) return
    // Cordis filters the list right after this call, so the change lasts for this one event.
    const filter = all.filter.bind(all)
    const filterOnce = (isInScope: (listener: Listener) => unknown): Listener[] => {
      Reflect.deleteProperty(all, 'filter')
      return filter(isInScope).filter(each => !isNamed(each))
    }
    Object.assign(all, { filter: filterOnce })
  }
  return ctx.on('internal/dispatch', beforeDispatch, { global: true })
}
