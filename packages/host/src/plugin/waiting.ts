import type { Context, Events } from '@deepseek-ai/cordis'
import { rootOf } from '../agents/lifetime.ts'

/** Aborts when the plugin unloads. A tool call that is still waiting has to let go then. */
export function unloadSignal(ctx: Context): AbortSignal {
  const controller = new AbortController()
  ctx.effect(() => () => controller.abort())
  return controller.signal
}

/** Reads now and after each of the events, until there is a value. Undefined once the signal aborts. */
export async function until<T>(
  ctx: Context,
  events: readonly (keyof Events)[],
  read: () => T | undefined,
  signal: AbortSignal,
): Promise<T | undefined> {
  let wake = (): void => {}
  const notice = (): void => wake()
  // On the root, because a plugin that is unloading may register nothing.
  const listeners = events.map(event => rootOf(ctx).on(event as 'agent/status', notice))
  signal.addEventListener('abort', notice)
  try {
    while (!signal.aborted) {
      const value = read()
      if (value !== undefined) return value
      await new Promise<void>(resolve => (wake = resolve))
    }
    return undefined
  } finally {
    signal.removeEventListener('abort', notice)
    for (const stop of listeners) stop()
  }
}
