import { setImmediate as nextTick } from 'node:timers/promises'
import type { Context, Fiber } from '@deepseek-ai/cordis'
import {
  afterBoot,
  checkCalls,
  keepQuietAtShutdown,
  mountsStorage,
  rootOf,
  sharedSlot,
  warn,
  warnIfUntested,
} from '@dsh-subagent-suite/host/plugin'
import { finishesWithin } from './waiting.ts'

/** How long DSH's boot waits for a feature to load its stored state. */
const BOOT_TIMEOUT_MS = 20_000

const HOLDERS = sharedSlot<Map<string, Fiber>>('holders')

/** The Loader starts a row without waiting for the one that it replaces, which may still hold a service or a file. */
async function afterPredecessor(ctx: Context, feature: string): Promise<void> {
  const holders = HOLDERS.ensure(rootOf(ctx).fiber, () => new Map())
  const previous = holders.get(feature)
  holders.set(feature, ctx.fiber)
  if (previous && previous !== ctx.fiber) await previous.await().catch(() => {})
}

export interface Feature {
  /** Named in the warning when the feature stays off. */
  name: string
  /** The services that it uses. */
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
  await finishesWithin(up, BOOT_TIMEOUT_MS)
  // Plugins that waited for this one start within the tick.
  await nextTick()
}
