// Groups: children that have members in place of a session. A plugin's runner does their work.
import { closeAgent, liveAgent, openAgent } from '@dsh-subagent-suite/host/agents'
import { finishesWithin, until, withTimeout } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { GroupProgress, GroupResult, GroupRunner, MessageOptions } from '../api.ts'
import type { Deps } from '../deps.ts'
import { noRunner } from '../refusals.ts'
import type { LogFollower } from './log-follower.ts'
import { PLAN_NOTE, sandboxBehindPlan } from './plan-mode.ts'
import type { ChildRegistry } from './registry.ts'
import type { TurnSink } from './turn.ts'

/** How long a stop waits for the group's result. One that takes longer still arrives. */
const RESULT_PATIENCE_MS = 5000

interface Services {
  registry: ChildRegistry
  follower: LogFollower
  reporter: TurnSink
}

export class Groups {
  readonly #deps: Deps
  readonly #services: Services
  /** Groups whose record has changed, and whose result the reporter has yet to take. */
  readonly #updating = new Set<string>()

  constructor(deps: Deps, services: Services) {
    this.#deps = deps
    this.#services = services
  }

  setProgress(id: string, progress: GroupProgress): void {
    const { registry } = this.#services
    const entry = registry.entryOf(id)
    if (JSON.stringify(entry.progress) === JSON.stringify(progress)) return
    entry.progress = { ...progress }
    registry.changed(this.#deps.store.get(id))
  }

  async finish(id: string, { outcome, text, limit, facts, bodyStart }: GroupResult): Promise<void> {
    const record = this.#deps.store.get(id)
    const result = { outcome, text, ...(limit && { limit }), ...(facts && { facts }), ...(bodyStart && { bodyStart }) }
    if (record?.group && !record.group.result && !this.#services.registry.isDeleting(id))
      await this.#update(record, { ...record.group, result })
  }

  /** Gives a follow-up to the runner, and starts the next run if the last has ended. */
  async message(record: ChildRecord, text: string, onNote?: MessageOptions['onNote']): Promise<void> {
    const { ctx, store } = this.#deps
    const { id, parentSessionId, beforePlan: earlier } = record
    const runner = this.#runnerOf(record)
    if (!runner) throw noRunner(record.name)
    if (this.#services.registry.needsOpening(parentSessionId)) await openAgent(ctx, parentSessionId)
    // Members that start from now on follow this, so it is set before the runner can start one.
    const parent = liveAgent(ctx, parentSessionId)
    const beforePlan = parent ? sandboxBehindPlan(this.#deps, parent) : earlier
    if (beforePlan !== earlier) await store.update(id, { beforePlan })
    try {
      await runner.message(id, text)
    } catch (error) {
      if (beforePlan !== earlier) await store.update(id, { beforePlan: earlier })
      throw error
    }
    if (beforePlan) onNote?.(PLAN_NOTE)
    const { group } = store.get(id) ?? {}
    if (group?.result) await this.#update(record, { ...group, run: group.run + 1, result: undefined })
  }

  /**
   * Stops a group through `halt`. It counts as reporting until its runner's result is in the channel, so a parent that
   * waits for it or has interrupted it reads that result in its next request.
   */
  async stop(record: ChildRecord, halt: () => Promise<boolean>): Promise<boolean> {
    const { ctx, store, unloaded } = this.#deps
    const { registry, reporter } = this.#services
    const isSettled = (): true | undefined => {
      const { stopped, group } = store.get(record.id) ?? {}
      return !stopped || (group?.result && !this.#updating.has(record.id)) ? true : undefined
    }
    const reported = registry.mark(record, 'reporting')
    try {
      const halted = await halt()
      if (!halted || !this.#runnerOf(record)?.reportsStops) return halted
      await withTimeout(RESULT_PATIENCE_MS, unloaded, signal =>
        until(ctx, ['subagent-templates/change'], isSettled, signal),
      )
      await finishesWithin(reporter.drain(record), RESULT_PATIENCE_MS)
      return true
    } finally {
      reported()
    }
  }

  async detach(id: string): Promise<void> {
    const { ctx, store } = this.#deps
    await store.update(id, { detached: true })
    if (store.get(id) && this.#services.registry.stateOf(id) === 'idle') await closeAgent(ctx, id)
  }

  #runnerOf({ group }: ChildRecord): GroupRunner | undefined {
    return this.#deps.options.runnerOf(group?.option)
  }

  async #update(record: ChildRecord, group: ChildRecord['group']): Promise<void> {
    const { registry, follower } = this.#services
    const reported = registry.mark(record, 'reporting')
    this.#updating.add(record.id)
    try {
      await this.#deps.store.update(record.id, { group, outcome: undefined })
      await follower.catchUp(record)
    } finally {
      this.#updating.delete(record.id)
      reported()
    }
  }
}
