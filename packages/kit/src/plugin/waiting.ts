import type { Context, Events } from '@deepseek-ai/cordis'
import { rootOf } from '@dsh-subagent-suite/host/plugin'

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

/** Waits for the work, but no longer than `ms`, and says whether it finished. The work is not cancelled. */
export function finishesWithin(work: Promise<unknown>, ms: number): Promise<boolean> {
  const { promise: timedOut, resolve } = Promise.withResolvers<boolean>()
  const timer = setTimeout(resolve, ms, false)
  return Promise.race([work.then(() => true), timedOut]).finally(() => clearTimeout(timer))
}

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1

/** Runs a job whose signal also aborts after a time. Unlike `AbortSignal.timeout`, it leaves no timer behind. */
export async function withTimeout<T>(
  ms: number,
  signal: AbortSignal,
  job: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const timeout = new AbortController()
  const timer = setTimeout(() => timeout.abort(), Math.min(ms, LONGEST_TIMER_MS))
  return job(AbortSignal.any([signal, timeout.signal])).finally(() => clearTimeout(timer))
}
