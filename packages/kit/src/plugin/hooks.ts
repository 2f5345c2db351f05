// Calls the listeners of an event. Cordis's own `emit`, `serial` and `waterfall` let one listener cut off the rest.
import type { Context, Events } from '@deepseek-ai/cordis'
import { warn } from '@dsh-subagent-suite/host/plugin'

type Listener = (...args: unknown[]) => unknown
type First<K extends keyof Events> = Parameters<Events[K]>[0]

const listenersOf = (ctx: Context, mode: string, event: keyof Events, args: unknown[]): Listener[] =>
  ctx.events.dispatch(mode, [event, ...args]) as Listener[]

async function callSafely(event: keyof Events, listener: Listener, args: unknown[]): Promise<void> {
  try {
    await listener(...args)
  } catch (error) {
    warn(`a listener of ${String(event)} failed`, error)
  }
}

/** Calls every listener at once, and waits for them all. A failure is only logged. */
export async function parallelSafely<K extends keyof Events>(
  ctx: Context,
  event: K,
  ...args: Parameters<Events[K]>
): Promise<void> {
  await Promise.all(listenersOf(ctx, 'emit', event, args).map(listener => callSafely(event, listener, args)))
}

/** Like `parallelSafely`, without waiting. */
export function emitSafely<K extends keyof Events>(ctx: Context, event: K, ...args: Parameters<Events[K]>): void {
  for (const listener of listenersOf(ctx, 'emit', event, args)) void callSafely(event, listener, args)
}

/** Calls one listener after another. A failure is only logged. */
export async function serialSafely<K extends keyof Events>(
  ctx: Context,
  event: K,
  ...args: Parameters<Events[K]>
): Promise<void> {
  for (const listener of listenersOf(ctx, 'serial', event, args)) await callSafely(event, listener, args)
}

/** Each listener runs once, also if the one before it forgot to call `next`, or called it twice. */
async function runChain([listener, ...rest]: readonly Listener[], value: unknown): Promise<void> {
  if (!listener) return
  let running: Promise<void> | undefined
  const next = (): Promise<void> => {
    running ??= runChain(rest, value)
    // The listener need not wait for it, and DSH exits on an unhandled rejection.
    running.catch(() => {})
    return running
  }
  try {
    await listener(value, next)
  } finally {
    // A failure is passed on only once nothing runs any more, so that an undo misses no work.
    await running?.catch(() => {})
  }
  await next()
}

/** A waterfall whose listeners change `value`. It rejects as soon as one of them does. */
export const waterfallToEnd = <K extends keyof Events>(ctx: Context, event: K, value: First<K>): Promise<void> =>
  runChain(listenersOf(ctx, 'waterfall', event, [value]), value)

/** Like `waterfallToEnd`, but a failure is only logged. */
export function waterfallSafely<K extends keyof Events>(ctx: Context, event: K, value: First<K>): Promise<void> {
  const safely =
    (listener: Listener): Listener =>
    (...args) =>
      callSafely(event, listener, args)
  return runChain(listenersOf(ctx, 'waterfall', event, [value]).map(safely), value)
}
