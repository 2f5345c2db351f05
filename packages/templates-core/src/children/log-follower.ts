import { eachAgent, liveAgent } from '@dsh-subagent-suite/host/agents'
import { type LogEvent, logEventsOf, onLogEvent, readLogEvents } from '@dsh-subagent-suite/host/log'
import { emitSafely, KeyedQueue, warn } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Activity } from '../api.ts'
import type { Deps } from '../deps.ts'
import { LogSummary } from './log-summary.ts'
import type { ChildRegistry } from './registry.ts'
import type { Turn, TurnSink } from './turn.ts'

function activityOf(event: LogEvent): Activity | undefined {
  if (event.kind === 'step-start' || event.kind === 'step-end') return { kind: event.kind }
  if (event.kind === 'call-start') return { kind: event.kind, callId: event.id, tool: event.name, args: event.args }
  return event.kind === 'call-end' ? { kind: event.kind, callId: event.id, failed: event.failed } : undefined
}

const applying =
  (events: readonly LogEvent[]) =>
  (summary: LogSummary): Turn[] =>
    events.flatMap(event => summary.apply(event) ?? [])

/** Reads children's logs, as they grow or from disk, and passes each ended turn on. */
export class LogFollower {
  readonly #deps: Deps
  readonly #registry: ChildRegistry
  readonly #sink: TurnSink
  readonly #reads = new KeyedQueue()

  constructor(deps: Deps, registry: ChildRegistry, sink: TurnSink) {
    this.#deps = deps
    this.#registry = registry
    this.#sink = sink
  }

  /** Follows every child that is open, now or later. */
  start(): void {
    const { ctx, store } = this.#deps
    onLogEvent(ctx, (id, event) => this.#follow(id, event))
    eachAgent(ctx, agent => {
      const record = store.get(agent.id)
      if (record) this.passOn(record, this.#summarize(record, applying(logEventsOf(agent.session))))
    })
  }

  /** Reads a closed child's log, and passes its turns on. False if its session is gone. */
  async catchUp(record: ChildRecord): Promise<boolean> {
    const turns = await this.read(record)
    if (turns) this.passOn(record, turns)
    return turns !== undefined
  }

  /** The turns that a closed child has yet to report. Undefined if it is gone, or its spawn was cut short. */
  read(record: ChildRecord): Promise<Turn[] | undefined> {
    const { ctx, channel } = this.#deps
    const { id } = record
    return this.#reads.run(id, async () => {
      const entry = this.#registry.entryOf(id)
      await entry.spawning
      const { group } = this.#deps.store.get(id) ?? record
      if (group) return this.#summarize(record, summary => summary.applyGroup(group))
      try {
        const events = await readLogEvents(ctx, id)
        if (liveAgent(ctx, id)) return []
        if (!events) return undefined
        const turns = this.#summarize(record, applying(events))
        const hasTask = entry.summary?.tasked || channel.inspect({ to: id }).length > 0
        return hasTask || !record.profile || record.stopped ? turns : undefined
      } catch (error) {
        if (!entry.unreadable) warn(`the log of subagent ${id} cannot be read`, error)
        entry.unreadable = true
        return []
      }
    })
  }

  /** Reads the whole log again. Undefined if no turn has ended. */
  async lastTurnOf({ id, group }: ChildRecord): Promise<Turn | undefined> {
    const summary = new LogSummary()
    return (group ? summary.applyGroup(group) : applying((await readLogEvents(this.#deps.ctx, id)) ?? [])(summary)).at(
      -1,
    )
  }

  passOn(record: ChildRecord, turns: readonly Turn[]): void {
    for (const turn of turns) this.#sink.take(record, turn)
    this.#sink.save(record.id)
    this.#registry.changed(record)
  }

  #follow(id: string, event: LogEvent): void {
    const summary = this.#registry.summaryOf(id)
    const record = summary && this.#deps.store.get(id)
    if (!summary || !record) return
    const { tokens, model, prompts } = summary
    const openPrompts = prompts.size
    const turn = summary.apply(event)
    if (turn) this.#sink.take(record, turn)
    if (turn || tokens !== summary.tokens || model !== summary.model || openPrompts !== prompts.size) {
      this.#registry.changed(record)
    }
    const activity = activityOf(event)
    if (activity) emitSafely(this.#deps.ctx, 'subagent-templates/activity', id, activity)
  }

  /** Starts the child's summary again, and returns the turns that its record does not count as reported. */
  #summarize({ id, reportedTurns = Infinity }: ChildRecord, fill: (summary: LogSummary) => Turn[]): Turn[] {
    const summary = new LogSummary()
    const turns = fill(summary)
    Object.assign(this.#registry.entryOf(id), { summary, unreadable: false })
    return turns.filter(turn => turn.number > reportedTurns)
  }
}
