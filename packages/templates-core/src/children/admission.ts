// Whether there is room for one more child, or for one more to work.
import { nativeRootOf } from '@dsh-subagent-suite/host/agents'
import { type Disposer, problemsOf } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Budget, State } from '../api.ts'
import { type Config, maxDepthOf } from '../config.ts'
import * as refusals from '../refusals.ts'
import type { Deps } from './deps.ts'
import { isActive } from './state.ts'
import { TreeSize } from './tree-size.ts'

export interface Load {
  /** The parent's working children. */
  active: number
  queued: number
}

/** Whether one more of the parent's children starts now or waits. Throws if it may do neither. */
export function placeFor({ active, queued }: Load, mayQueue: boolean, config: Config): 'start' | 'queue' {
  const { maxActiveSubagents, maxQueued } = config
  // A place that has just come free belongs to the first in the queue.
  if (active + queued < maxActiveSubagents) return 'start'
  if (!mayQueue) throw refusals.tooManyActive(maxActiveSubagents)
  if (queued >= maxQueued) throw refusals.queueFull(maxQueued)
  return 'queue'
}

interface Reservation {
  id: string
  parentId: string
  name: string
  queuedAt: number | undefined
}

/** Each method checks and takes its place in one tick, so calls that are made together cannot both pass a limit. */
export class Admission {
  readonly #deps: Deps
  readonly #treeSize: TreeSize
  readonly #reservations = new Set<Reservation>()
  readonly #budgets = new Set<Budget>()
  #lastPlace = 0

  constructor(deps: Deps) {
    this.#deps = deps
    this.#treeSize = new TreeSize(deps)
  }

  /** Holds a name and a place for a child that has no record yet, until `release` is called. */
  admitNew(
    child: Omit<Reservation, 'queuedAt'>,
    mayQueue: boolean,
  ): { queuedAt: number | undefined; release: Disposer } {
    this.#checkRoom(child)
    const reservation = { ...child, queuedAt: this.placeIn(child.parentId, mayQueue) }
    this.#reservations.add(reservation)
    return { queuedAt: reservation.queuedAt, release: () => void this.#reservations.delete(reservation) }
  }

  /** Undefined if one more child may work now, or else its place in the queue. The caller takes it in this tick. */
  placeIn(parentId: string, mayQueue: boolean): number | undefined {
    const blocker = problemsOf(this.#deps.ctx).find(({ blocking }) => blocking)
    if (blocker) throw refusals.blocked(blocker)
    const spent = this.spentBudgetOf(parentId)
    if (spent) throw refusals.budgetSpent(spent.name, spent.limit)
    if (placeFor(this.#loadOf(parentId), mayQueue, this.#deps.config()) === 'start') return undefined
    return this.nextPlace()
  }

  /** A place at the end of any queue. */
  nextPlace(): number {
    return (this.#lastPlace = Math.max(Date.now(), this.#lastPlace + 1))
  }

  /** The queue in order, up to the first child that is still being prepared, so that none overtakes that one. */
  queuedOf(parentId: string): ChildRecord[] {
    const preparing = this.#reserved().flatMap(each => (each.parentId === parentId && each.queuedAt) || [])
    const isReady = ({ queuedAt = Infinity }: ChildRecord): boolean => queuedAt < Math.min(...preparing)
    return this.#deps.store
      .childrenOf(parentId)
      .filter(isReady)
      .sort((a, b) => Number(a.queuedAt) - Number(b.queuedAt))
  }

  hasQueue(parentId: string): boolean {
    return this.#loadOf(parentId).queued > 0
  }

  freePlacesOf(parentId: string): number {
    return Math.max(0, this.#deps.config().maxActiveSubagents - this.#loadOf(parentId).active)
  }

  addBudget(budget: Budget): Disposer {
    this.#budgets.add(budget)
    return () => void this.#budgets.delete(budget)
  }

  /** A budget that this session's tree has spent. */
  spentBudgetOf(id: string): { name: Budget['name']; limit: string } | undefined {
    const top = this.#deps.lineage.topOf(id)
    for (const budget of this.#budgets) {
      const limit = budget.spentLimit(top)
      if (limit !== undefined) return { name: budget.name, limit }
    }
    return undefined
  }

  /** The depth that `maxDepth` is compared with. */
  depthOf(id: string): number {
    const { ctx, lineage } = this.#deps
    const top = lineage.topOf(id)
    // DSH's own subagents, such as a workflow's, have no record and close after one turn. What they started would
    // escape the stops and limits of the tree, and report to nobody.
    if (nativeRootOf(ctx, top) !== top) return Infinity
    return lineage.depthOf(id)
  }

  /** Reservations that have no record yet. The others are counted by their records. */
  #reserved(): Reservation[] {
    return [...this.#reservations].filter(({ id }) => !this.#deps.store.get(id))
  }

  #loadOf(parentId: string): Load {
    const reserved = this.#reserved().filter(each => each.parentId === parentId)
    const states = [
      ...this.#deps.store
        .childrenOf(parentId)
        .flatMap(({ id, waiting }) => (waiting ? [] : this.#deps.registry.stateOf(id))),
      ...reserved.map(({ queuedAt }): State => (queuedAt ? 'queued' : 'working')),
    ]
    const queued = states.filter(state => state === 'queued').length
    return { active: states.filter(isActive).length, queued }
  }

  #checkRoom({ parentId, name }: Pick<Reservation, 'parentId' | 'name'>): void {
    const { store, config } = this.#deps
    const reserved = this.#reserved()
    const siblings = [...store.childrenOf(parentId), ...reserved.filter(each => each.parentId === parentId)]
    if (siblings.some(sibling => sibling.name === name)) throw refusals.takenName(name)
    if (this.depthOf(parentId) >= maxDepthOf(config())) throw refusals.tooDeep(maxDepthOf(config()))
    this.#treeSize.check(
      parentId,
      reserved.map(each => each.parentId),
    )
  }
}
