import { randomUUID } from 'node:crypto'
import { type Agent, liveAgent, openAgent, requireSupport } from '@dsh-subagent-suite/host/agents'
import { CHILD_ID_PREFIX } from '@dsh-subagent-suite/host/log'
import { warn } from '@dsh-subagent-suite/kit/plugin'
import { Library } from '@dsh-subagent-suite/template-library'
import type { SpawnRequest } from '../api.ts'
import type { Admission } from '../children/admission.ts'
import type { ChildRegistry } from '../children/registry.ts'
import type { Stops } from '../children/stops.ts'
import type { Deps } from '../deps.ts'
import { closedParent, nestedGroup, stoppedMeanwhile } from '../refusals.ts'
import { Launcher } from './launch.ts'
import { type FinalPlan, planChild } from './plan.ts'
import { checkRequest } from './request.ts'

export const newChildId = (): string => CHILD_ID_PREFIX + randomUUID()

export type Spawned = Pick<FinalPlan, 'record' | 'notes'>

interface Services {
  library: Library
  registry: ChildRegistry
  admission: Admission
  stops: Stops
}

/** Turns a request into a running child: admit, plan, launch. */
export class Spawner {
  readonly #deps: Deps
  readonly #services: Services
  readonly #launcher: Launcher
  #lastCreatedAt = 0

  constructor(deps: Deps, services: Services) {
    this.#deps = deps
    this.#services = services
    this.#launcher = new Launcher(deps, services.registry)
  }

  /** If `cancelled` aborts or the parent is stopped before the child has a record, none is started. */
  spawn(request: SpawnRequest, id: string = newChildId(), cancelled?: AbortSignal): Promise<Spawned> {
    return this.#services.stops.withSignal(request.groupId ?? request.parentId, stopped =>
      this.#spawn(request, id, cancelled ? AbortSignal.any([cancelled, stopped]) : stopped),
    )
  }

  async #spawn(request: SpawnRequest, id: string, signal: AbortSignal): Promise<Spawned> {
    const { library, registry, admission, stops } = this.#services
    const { name, groupId } = request
    const parentId = groupId ?? request.parentId
    checkRequest(request)
    if (registry.needsOpening(request.parentId)) await openAgent(this.#deps.ctx, request.parentId)
    const parent = this.#requireParent(request)
    const { queuedAt, release } = admission.admitNew({ id, parentId, name }, request.queue === true)
    // No two are equal, so children are listed in the order of their calls.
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
      // A program may delegate from a session that is stopped.
      const steps = [this.#launcher.launch({ ...plan, record }), stops.resume(id)]
      // Both settle first, so that an undo does not race the launch.
      await Promise.allSettled(steps)
      await Promise.all(steps)
      return { record: this.#deps.store.get(id) ?? record, notes: plan.notes }
    } catch (error) {
      await undoAll(undos)
      throw error
    } finally {
      release()
      registry.changed({ id, parentSessionId: parentId })
    }
  }

  #requireParent({ parentId, groupId, options }: SpawnRequest): Agent {
    const { ctx, store } = this.#deps
    const { registry, stops } = this.#services
    const parent = liveAgent(ctx, parentId)
    if (!parent || registry.isDeleting(parentId)) throw closedParent(parentId)
    requireSupport(parent)
    stops.watch(parent)
    stops.refuseIfStopping(parentId)
    // Members do not count towards maxTreeSize, so groups inside groups would multiply.
    const isInGroup = groupId !== undefined || store.ancestorsOf(parentId).some(id => store.get(id)?.group)
    const groupOption = this.#deps.options.groupOptionIn(options)
    if (isInGroup && groupOption) throw nestedGroup(this.#deps.options.nounsOf(groupOption.name))
    if (groupId === undefined) return parent
    const group = store.get(groupId)
    if (!group?.group || group.parentSessionId !== parentId || registry.isDeleting(groupId)) throw closedParent(groupId)
    if (registry.holds.isHeld(groupId)) throw stoppedMeanwhile()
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
