// What kind of profile this DSH runs.
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { rootOf } from './context.ts'

/** Rows load in parallel, so a row is visible before its service is. */
const hasRow = (ctx: Context, name: string): boolean =>
  [...(ctx.get('loader')?.entries() ?? [])].some(row => row.options.name === name && !row.disabled)

/** DSH 0.2 gives headless runs storage too, but they run beside the web app and would overwrite its rows. */
export const isHeadless = (ctx: Context): boolean => hasRow(ctx, '@deepseek-ai/dsh-headless')

/** Whether this profile has storage for us, now or once it has loaded. */
export const mountsStorage = (ctx: Context): boolean =>
  hasRow(ctx, '@deepseek-ai/dsh-storage-domain') && !isHeadless(ctx)

/** Whether DSH exits as soon as its first session goes idle. */
export const exitsWhenIdle = (ctx: Context): boolean => ctx.get('headlessStartup') !== undefined

/** The wait under way, for each root fiber. `loader.await()` visits every plugin, so overlapping callers share one. */
const boots = new WeakMap<Fiber, Promise<void>>()

/** Resolves once every row has loaded. */
export async function afterBoot(ctx: Context): Promise<void> {
  const { fiber } = rootOf(ctx)
  const boot =
    boots.get(fiber) ??
    ctx
      .get('loader')
      ?.await()
      .finally(() => boots.delete(fiber))
  if (boot) boots.set(fiber, boot)
  await boot
}
