import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { checkRoute } from '@dsh-subagent-suite/kit/models'
import { type Disposer, messageOf, reportProblem, unloadSignal } from '@dsh-subagent-suite/kit/plugin'
import type { Recovery } from '@dsh-subagent-suite/kit/unstable'
import type { ChildRecord, Route } from '@dsh-subagent-suite/mapping-store'
import type { PickOptions, PoolProvider } from '@dsh-subagent-suite/templates-core'
import type { Accounts } from './accounts.ts'
import type { EmptyAccount } from './api.ts'
import type { Pool, Settings } from './config.ts'
import type { Outage } from './outages.ts'
import { chooseRoute, restMs, secondsUntilFree } from './policy.ts'
import { hasPickedRoute } from './picks.ts'
import type { Traffic } from './traffic.ts'

/** A route can return early, when it answers one of DSH's retries or the settings change. */
const RECHECK_MS = 250

/** The configured pools. A choice and its entry in `traffic` share one tick, so children that ask together spread. */
export class Pools implements PoolProvider {
  readonly #ctx: Context
  readonly #config: () => Settings
  readonly #traffic: Traffic
  readonly #accounts: Accounts
  readonly #unloaded: AbortSignal

  constructor(ctx: Context, config: () => Settings, traffic: Traffic, accounts: Accounts) {
    this.#ctx = ctx
    this.#config = config
    this.#traffic = traffic
    this.#accounts = accounts
    this.#unloaded = unloadSignal(ctx)
  }

  get(name: string): Pool | undefined {
    const { pools } = this.#config()
    return Object.hasOwn(pools, name) ? pools[name] : undefined
  }

  has(name: string): boolean {
    return this.get(name) !== undefined
  }

  names(): string[] {
    return Object.keys(this.#config().pools)
  }

  /** With every route resting, it waits for the first to return, unless that is further off than `maxWaitSeconds`. */
  async pick(name: string, childId: string, { signal, onNote }: PickOptions = {}): Promise<Route> {
    const { usable, faults } = await this.#check(name)
    if (usable.length === 0) throw new Error(`DSH accepts no route of pool "${name}": ${faults.join('; ')}.`)
    const { maxWaitSeconds } = this.#config()
    const start = Date.now()
    let hideWait: Disposer | undefined
    try {
      for (let now = start; ; now = Date.now()) {
        const routes = this.#traffic.status(usable, now)
        const route = chooseRoute(routes)
        if (route) {
          if (hideWait) onNote?.(`It waited ${Math.ceil((now - start) / 1000)} s for a route of pool "${name}".`)
          this.#traffic.place(childId, route)
          return route
        }
        const down = `Every route of pool "${name}" is down. The first returns in ${secondsUntilFree(routes, now)} s`
        if (secondsUntilFree(routes, start) > maxWaitSeconds) {
          throw new Error(
            [`${down}, which is past maxWaitSeconds (${maxWaitSeconds}).`, ...this.emptyAccounts(name).wording].join(
              ' ',
            ),
          )
        }
        hideWait ??= reportProblem(this.#ctx, {
          location: 'route pools',
          message: `${down}. A new subagent waits for it.`,
        })
        await sleep(RECHECK_MS, undefined, { signal: AbortSignal.any([this.#unloaded, ...(signal ? [signal] : [])]) })
      }
    } finally {
      hideWait?.()
    }
  }

  /** Rests the route that failed, and finds the child another if the pool may. */
  async recover(record: ChildRecord, outage: Outage): Promise<Recovery> {
    const { id, profile } = record
    const name = profile?.pool ?? ''
    const pool = this.get(name)
    if (!pool) return { kind: 'stay' }
    this.#rest(pool, outage)
    if (hasPickedRoute(record)) return { kind: 'stay' }
    const { usable } = await this.#check(name, profile?.reasoningEffort)
    const route = chooseRoute(this.#traffic.status(usable, Date.now()), outage.failed)
    if (!route) {
      const { provider, model } = outage.route
      return { kind: 'stay', why: `Every route of pool "${name}" is down. The last, ${provider}/${model}, said:` }
    }
    this.#traffic.place(id, route)
    return { kind: 'move', route }
  }

  reopen(route: Route): void {
    this.#traffic.reopen(route)
    this.#accounts.reopen(route.provider)
  }

  /** The pool's providers that have nothing left to spend, and a sentence about each. */
  emptyAccounts(name: string): { accounts: EmptyAccount[]; wording: string[] } {
    const providers = new Set(this.get(name)?.routes.map(({ provider }) => provider))
    const rests = [...providers].flatMap(provider => this.#accounts.restOf(provider) ?? [])
    return {
      accounts: rests.map(({ provider, until }) => ({ provider, until })),
      wording: rests.map(({ message }) => message),
    }
  }

  #rest({ cooldownSeconds }: Pool, { route, retryAfterMs, outOfQuota }: Outage): void {
    const { maxCooldownSeconds, quotaCooldownSeconds } = this.#config()
    if (outOfQuota)
      return this.#accounts.rest(route.provider, Math.min(retryAfterMs ?? Infinity, quotaCooldownSeconds * 1000))
    const now = Date.now()
    const failure = { count: this.#traffic.countFailure(route, now), retryAfterMs }
    this.#traffic.coolDown(
      route,
      now + restMs(failure, cooldownSeconds * 1000, maxCooldownSeconds * 1000, Math.random()),
    )
  }

  /** The routes that DSH accepts now. One that names no effort takes the template's, if its model has that. */
  async #check(name: string, effort?: string): Promise<{ usable: Route[]; faults: string[] }> {
    const accepted = (route: Route): Promise<Route> => checkRoute(this.#ctx, route).then(() => route)
    const checks = await Promise.allSettled(
      (this.get(name)?.routes ?? []).map(route =>
        route.reasoningEffort || !effort
          ? accepted(route)
          : accepted({ ...route, reasoningEffort: effort }).catch(() => accepted(route)),
      ),
    )
    return {
      usable: checks.flatMap(check => (check.status === 'fulfilled' ? [check.value] : [])),
      faults: checks.flatMap(check => (check.status === 'rejected' ? [messageOf(check.reason)] : [])),
    }
  }
}
