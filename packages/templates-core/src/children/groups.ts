// Groups: children that have members in place of a session. A plugin's runner does their work.
import { PLAN_NOTE, sandboxBehindPlan } from '@dsh-subagent-suite/confinement'
import { closeAgent, liveAgent, openAgent } from '@dsh-subagent-suite/host/agents'
import { finishesWithin, until, withTimeout } from '@dsh-subagent-suite/kit/plugin'
import type { GroupResult } from '../api.ts'
import { noRunner } from '../refusals.ts'
import type { Deps } from './deps.ts'
import { haltAll } from './halt.ts'
import type { ChildKind, FollowUpMessage } from './kind.ts'
import type { GroupRecord } from './lineage.ts'
import { Stops } from './stops.ts'
import { blankTurn, type Turn, type TurnSink } from './turn.ts'

/** How long a stop waits for the group's result. One that takes longer still arrives. */
const RESULT_PATIENCE_MS = 5000

/** A group has no log. Each of its runs counts as a turn, and its record holds the result of the latest. */
function endedRunOf({ group: { run, result } }: GroupRecord): Turn | undefined {
  const given = result as GroupResult | undefined
  return given && { ...blankTurn(), number: run, ending: { kind: 'completed' }, deaths: 0, given }
}

export class Groups implements ChildKind {
  readonly ownsDescendants = true
  readonly #deps: Deps
  readonly #stops: Stops
  readonly #reporter: TurnSink
  /** Groups whose record has changed, and whose result the reporter has yet to take. */
  readonly #updating = new Set<string>()

  constructor(deps: Deps, stops: Stops, reporter: TurnSink) {
    this.#deps = deps
    this.#stops = stops
    this.#reporter = reporter
  }

  async read(record: GroupRecord): Promise<Turn[]> {
    const { lineage, registry, transitions } = this.#deps
    const { id, reportedTurns = Infinity } = record
    await registry.liveOf(id).spawning
    const current = lineage.group(id) ?? record
    const turn = endedRunOf(current)
    const endedTurns = turn ? turn.number : current.group.run - 1
    transitions.setSummary(id, { endedTurns, tokens: 0, outcome: turn?.given?.outcome })
    return turn && turn.number > reportedTurns ? [turn] : []
  }

  async lastTurnOf(record: GroupRecord): Promise<Turn | undefined> {
    return endedRunOf(record)
  }

  /** Gives the message to the runner, and starts the next run if the last has ended. */
  async followUp(record: GroupRecord, { text, onNote }: FollowUpMessage): Promise<void> {
    const { ctx, options, lineage, registry, transitions } = this.#deps
    const { id, parentSessionId, beforePlan: earlier } = record
    const runner = options.runnerOf(record.group.option)
    if (!runner) throw noRunner(record.name)
    if (registry.needsOpening(parentSessionId)) await openAgent(ctx, parentSessionId)
    // A member takes plan mode from its group, so `beforePlan` is set before the runner can start one.
    const parent = liveAgent(ctx, parentSessionId)
    const beforePlan = parent ? sandboxBehindPlan(this.#deps, parent) : earlier
    if (beforePlan !== earlier) await transitions.setBeforePlan(id, beforePlan)
    try {
      await runner.message(id, text)
    } catch (error) {
      if (beforePlan !== earlier) await transitions.setBeforePlan(id, earlier)
      throw error
    }
    if (beforePlan) onNote?.(PLAN_NOTE)
    const current = lineage.group(id)
    if (current?.group.result) await this.#update(record, () => transitions.beginRun(current))
  }

  /** A group reads no task. Its members get theirs from the runner. */
  async extendTask(): Promise<void> {}

  /**
   * The group counts as reporting until its runner's result is in the channel, so a parent that waits for it or has
   * interrupted it reads that result in its next request.
   */
  async stop(record: GroupRecord): Promise<boolean> {
    const { ctx, options, lineage, registry, transitions, unloaded } = this.#deps
    const { id } = record
    const hasResult = (): boolean => lineage.group(id)?.group.result !== undefined && !this.#updating.has(id)
    const isSettled = (): true | undefined => !registry.stopOf(id) || hasResult() || undefined
    const reported = transitions.raise(record, 'reporting')
    try {
      const halted = await haltAll(this.#deps, this.#stops, id)
      if (!halted || !options.runnerOf(record.group.option)?.reportsStops) return halted
      await withTimeout(RESULT_PATIENCE_MS, unloaded, signal =>
        until(ctx, ['subagent-templates/change'], isSettled, signal),
      )
      await finishesWithin(this.#reporter.drain(record), RESULT_PATIENCE_MS)
      return true
    } finally {
      reported()
    }
  }

  /** A group has no session to archive. */
  async archive(): Promise<void> {}

  async finish(id: string, { outcome, text, limit, facts, bodyStart }: GroupResult): Promise<void> {
    const { lineage, registry, transitions } = this.#deps
    const record = lineage.group(id)
    const result = { outcome, text, ...(limit && { limit }), ...(facts && { facts }), ...(bodyStart && { bodyStart }) }
    if (record && !record.group.result && !registry.isDeleting(id))
      await this.#update(record, () => transitions.finishRun(record, result))
  }

  async detach(memberId: string): Promise<void> {
    const { ctx, registry, transitions } = this.#deps
    await transitions.detach(memberId)
    if (registry.child(memberId)?.state === 'idle') await closeAgent(ctx, memberId)
  }

  /** The record is the stored result, so it is written before the reporter takes it. */
  async #update(record: GroupRecord, write: () => Promise<void>): Promise<void> {
    const reported = this.#deps.transitions.raise(record, 'reporting')
    this.#updating.add(record.id)
    try {
      await write()
      this.#reporter.takeAll(record, await this.read(record))
    } finally {
      this.#updating.delete(record.id)
      reported()
    }
  }
}
