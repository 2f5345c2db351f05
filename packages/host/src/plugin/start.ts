import { setImmediate as nextTick } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { rootOf } from './context.ts'
import { afterPredecessor } from './copies.ts'
import { afterBoot, mountsStorage } from './profile.ts'
import { warnIfUntested } from './version.ts'
import { finishesWithin } from './waiting.ts'
import { keepQuietAtShutdown, warn } from './warnings.ts'

/** How long a boot waits for our stored state before it goes on without us. */
const BOOT_PATIENCE_MS = 20_000

/** What this package calls on each core service, in every DSH that it knows. */
const CALLS: Record<string, string[]> = {
  agents: ['create', 'get', 'list'],
  sessions: ['flush', 'get'],
  storageDomain: ['open'],
  systemPrompt: ['assemble', 'context', 'section', 'variable'],
  tools: ['guard', 'register', 'restrict'],
}

/** A DSH that dropped a call must cost one line at start, not an error in the middle of a turn. */
function checkCalls(ctx: Context, services: readonly string[]): void {
  const lacking = services.flatMap(name => {
    const service = ctx.get(name) as Record<string, unknown>
    return (CALLS[name] ?? []).filter(call => typeof service[call] !== 'function').map(call => `${name}.${call}`)
  })
  if (lacking.length > 0) throw new Error(`this DSH has no ${lacking.join(', ')}`)
}

export interface Feature {
  /** Named in the warning when the feature stays off. */
  name: string
  needs: string[]
  start(ctx: Context): void | Promise<void>
}

/**
 * Runs a feature for as long as the services that it needs exist. A row's own unmet `inject`, or
 * an error in its `apply`, would stop DSH booting; here either costs one warning.
 */
export const startFeature = (ctx: Context, feature: Feature): Promise<void> => run(ctx, feature, () => {})

async function run(ctx: Context, feature: Feature, onSettled: () => void): Promise<void> {
  keepQuietAtShutdown(rootOf(ctx))
  warnIfUntested(ctx)
  await afterPredecessor(ctx, feature.name)
  const fiber = ctx.inject(feature.needs, async scope => {
    try {
      checkCalls(scope, feature.needs)
      await feature.start(scope)
    } catch (error) {
      warn(`${feature.name} is off`, error)
      throw error
    } finally {
      onSettled()
    }
  })
  const reportMissing = (): void => {
    const missing = feature.needs.filter(service => ctx.get(service) === undefined)
    if (missing.length > 0 && ctx.fiber.uid !== null) warn(`${feature.name} is off: no ${missing.join(', ')} service`)
  }
  const booted = ctx.get('loader') && afterBoot(ctx)
  booted?.then(() => nextTick()).then(reportMissing, () => {})
  await fiber.await().catch(() => {})
}

/** Starts a feature that keeps state, and holds the boot until it is up, so no first request goes out without it. */
export async function startStoredFeature(ctx: Context, feature: Feature): Promise<void> {
  const { promise: up, resolve } = Promise.withResolvers<void>()
  const needs = mountsStorage(ctx) ? [...feature.needs, 'storageDomain'] : feature.needs
  await run(ctx, { ...feature, needs }, resolve)
  await finishesWithin(up, BOOT_PATIENCE_MS)
  // Plugins that waited for this one start within the tick.
  await nextTick()
}
