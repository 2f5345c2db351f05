import { randomUUID } from 'node:crypto'
import { type Agent, liveAgent, openAgent, requireSupport } from '@dsh-subagent-suite/host/agents'
import { CHILD_ID_PREFIX } from '@dsh-subagent-suite/host/log'
import { warn } from '@dsh-subagent-suite/kit/plugin'
import { Library } from '@dsh-subagent-suite/template-library'
import type { SpawnRequest } from '../api.ts'
import type { Admission } from '../children/admission.ts'
import type { Deps } from '../children/deps.ts'
import type { Stops } from '../children/stops.ts'
import { closedParent, nestedGroup, stoppedMeanwhile } from '../refusals.ts'
import { launch } from './launch.ts'
import { type FinalPlan, planChild } from './plan.ts'
import { checkRequest } from './request.ts'

export const newChildId = (): string => CHILD_ID_PREFIX + randomUUID()

export type Spawned = Pick<FinalPlan, 'record' | 'notes'>

interface Parts {
  library: Library
  admission: Admission
  stops: Stops
}

/** Turns a request into a running child: admit, plan, launch. */
export class Spawner {
  readonly #deps: Deps
  readonly #parts: Parts
  #lastCreatedAt = 0

  constructor(deps: Deps, parts: Parts) {
    this.#deps = deps
    this.#parts = parts
  }

  /** If `cancelled` aborts or the parent is stopped before the child has a record, none is started. */
  spawn(request: SpawnRequest, id: string = newChildId(), cancelled?: AbortSignal): Promise<Spawned> {
    return this.#parts.stops.withSignal(request.groupId ?? request.parentId, stopped =>
      this.#spawn(request, id, cancelled ? AbortSignal.any([cancelled, stopped]) : stopped),
    )
  }

  async #spawn(request: SpawnRequest, id: string, signal: AbortSignal): Promise<Spawned> {
    const { registry, transitions } = this.#deps
    const { library, admission, stops } = this.#parts
    const { name, groupId } = request
    const parentId = groupId ?? request.parentId
    checkRequest(request)
    if (registry.needsOpening(request.parentId)) await openAgent(this.#deps.ctx, request.parentId)
    const parent = this.#requireParent(request)
    const { queuedAt, release } = admission.admitNew({ id, parentId, name }, request.queue === true)
    // Each `createdAt` is unique, so children are listed in the order of their calls.
    const createdAt = (this.#lastCreatedAt = Math.max(Date.now(), this.#lastCreatedAt + 1))
    const undos: (() => unknown)[] = []
    try {
      const plan = await planChild(this.#deps, library, {
        id,
        parent,
        request,
        createdAt,
        signal,
        onFailure: undo => void undos.push(undo),
      })
      // A plugin can take long to prepare, and the parent may have gone or been stopped meanwhile.
      this.#requireParent(request)
      if (signal.aborted) throw stoppedMeanwhile()
      const record = { ...plan.record, ...(queuedAt && !plan.record.waiting && { queuedAt }) }
      // A program may delegate from a stopped session. `resume` frees the new child from that stop.
      const steps = [launch(this.#deps, { ...plan, record }), stops.resume(id)]
      // Both settle first, so that an undo does not race the launch.
      await Promise.allSettled(steps)
      await Promise.all(steps)
      if (request.byUser && !groupId && !signal.aborted) await stops.resume(parentId)
      return { record: this.#deps.store.get(id) ?? record, notes: plan.notes }
    } catch (error) {
      await undoAll(undos)
      throw error
    } finally {
      release()
      transitions.endSpawn({ id, parentSessionId: parentId })
    }
  }

  #requireParent({ parentId, groupId, options }: SpawnRequest): Agent {
    const { ctx, lineage, registry } = this.#deps
    const { stops } = this.#parts
    const parent = liveAgent(ctx, parentId)
    if (!parent || registry.isDeleting(parentId)) throw closedParent(parentId)
    requireSupport(parent)
    stops.watch(parent)
    stops.refuseIfStopping(parentId)
    // Members do not count towards maxTreeSize, so groups inside groups would multiply.
    const isInGroup = groupId !== undefined || lineage.membershipOf(parentId) !== undefined
    const groupOption = this.#deps.options.groupOptionIn(options)
    if (isInGroup && groupOption) throw nestedGroup(this.#deps.options.nounsOf(groupOption.name))
    if (groupId === undefined) return parent
    if (lineage.group(groupId)?.parentSessionId !== parentId || registry.isDeleting(groupId))
      throw closedParent(groupId)
    if (registry.isStopped(groupId)) throw stoppedMeanwhile()
    return parent
  }
}

async function undoAll(undos: readonly (() => unknown)[]): Promise<void> {
  for (const undo of undos.toReversed()) {
    try {
      await undo()
    } catch (error) {
      warn('a plugin could not undo its work for a subagent that did not start', error)
    }
  }
}
