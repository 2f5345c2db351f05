import { isSameModel } from '@dsh-subagent-suite/kit/models'
import type { Route } from '@dsh-subagent-suite/mapping-store'
import type { RouteStatus } from './api.ts'

const keyOf = ({ provider, model }: Route): string => JSON.stringify([provider, model])

/** Who is on which model, and which models are resting. Pools that list the same model share both. */
export class Traffic {
  readonly #isWorking: (childId: string) => boolean
  readonly #providerRestsUntil: (provider: string) => number | undefined
  readonly #places = new Map<string, Route>()
  readonly #coolingUntil = new Map<string, number>()
  readonly #failures = new Map<string, number>()

  constructor(
    isWorking: (childId: string) => boolean,
    providerRestsUntil: (provider: string) => number | undefined = () => undefined,
  ) {
    this.#isWorking = isWorking
    this.#providerRestsUntil = providerRestsUntil
  }

  place(childId: string, route: Route): void {
    this.#places.set(childId, route)
  }

  forget(childId: string): void {
    this.#places.delete(childId)
  }

  /** Gives the route's failures in a row. Those during one rest count once, as they are the same outage. */
  countFailure(route: Route, now: number): number {
    const key = keyOf(route)
    const isResting = (this.#coolingUntil.get(key) ?? 0) > now
    const count = Math.max(1, (this.#failures.get(key) ?? 0) + Number(!isResting))
    this.#failures.set(key, count)
    return count
  }

  answered(route: Route): void {
    this.#failures.delete(keyOf(route))
  }

  /** Never shortens a rest that is under way. */
  coolDown(route: Route, until: number): void {
    this.#coolingUntil.set(keyOf(route), Math.max(until, this.#coolingUntil.get(keyOf(route)) ?? 0))
  }

  reopen(route: Route): void {
    this.#coolingUntil.delete(keyOf(route))
  }

  status(routes: readonly Route[], now: number): RouteStatus[] {
    const busy = [...this.#places].filter(([childId]) => this.#isWorking(childId))
    return routes.map(route => {
      const working = busy.filter(([, place]) => isSameModel(place, route)).length
      const coolingUntil = Math.max(
        this.#coolingUntil.get(keyOf(route)) ?? 0,
        this.#providerRestsUntil(route.provider) ?? 0,
      )
      return { ...route, working, ...(coolingUntil > now && { coolingUntil }) }
    })
  }
}
