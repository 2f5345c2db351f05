// Which route a child goes to, and how long one that failed rests.
import { isSameModel } from '@dsh-subagent-suite/kit/models'
import type { Route } from '@dsh-subagent-suite/mapping-store'
import type { RouteStatus } from './api.ts'

/** A route may come back while a step still waits. The cap stops a step circling between short cooldowns. */
const MAX_FAILURES = 2

/**
 * The least busy route that is not cooling down, and of equals the first. `failed` is where this
 * step's attempts went so far: routes that it has not tried come first.
 */
export function chooseRoute(routes: readonly RouteStatus[], failed: readonly Route[] = []): Route | undefined {
  const failures = (route: Route): number => failed.filter(each => isSameModel(each, route)).length
  const current = failed.at(-1)
  const [best] = routes
    .filter(route => route.coolingUntil === undefined && failures(route) < MAX_FAILURES)
    .filter(route => !current || !isSameModel(route, current))
    .sort((a, b) => failures(a) - failures(b) || a.working - b.working)
  if (!best) return undefined
  const { provider, model, reasoningEffort } = best
  return { provider, model, ...(reasoningEffort && { reasoningEffort }) }
}

/** Whole seconds until the first of these routes has cooled down. */
export function secondsUntilFree(routes: readonly RouteStatus[], now: number): number {
  return Math.ceil((Math.min(...routes.map(route => route.coolingUntil ?? now)) - now) / 1000)
}

export interface Failure {
  /** How often the route has failed since it last answered, this time included. */
  count: number
  retryAfterMs: number | undefined
}

/** How long a route rests. Repeats double it, less up to a quarter, so that routes do not all return together. */
export function restMs({ count, retryAfterMs }: Failure, cooldownMs: number, capMs: number, random: number): number {
  const cap = Math.max(capMs, cooldownMs)
  const first = Math.min(retryAfterMs ?? cooldownMs, cap)
  const doubled = Math.min(first * 2 ** Math.min(count - 1, 30), cap)
  return Math.max(first, Math.round(doubled * (1 - random / 4)))
}
