import { eachAgent, liveAgent } from '@dsh-subagent-suite/host/agents'
import { type LogEvent, logEventsOf, onLogEvent, readLogEvents } from '@dsh-subagent-suite/host/log'
import { emitSafely, KeyedQueue, warn } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Activity } from '../api.ts'
import type { Deps } from './deps.ts'
import { LogSummary } from './log-summary.ts'
import type { Turn, TurnSink } from './turn.ts'

function activityOf(event: LogEvent): Activity | undefined {
  if (event.kind === 'step-start' || event.kind === 'step-end') return { kind: event.kind }
  if (event.kind === 'call-start') return { kind: event.kind, callId: event.id, tool: event.name, args: event.args }
  return event.kind === 'call-end' ? { kind: event.kind, callId: event.id, failed: event.failed } : undefined
}

/** Reads children's logs, as they grow or from disk, and passes each ended turn on. */
export class LogFollower {
  readonly #deps: Deps
  readonly #sink: TurnSink
  readonly #reads = new KeyedQueue()

  constructor(deps: Deps, sink: TurnSink) {
    this.#deps = deps
    this.#sink = sink
  }

  /** Follows every child that is open, now or later. */
  start(): void {
    const { ctx, store } = this.#deps
    onLogEvent(ctx, (id, event) => this.#follow(id, event))
    eachAgent(ctx, agent => {
      const record = store.get(agent.id)
      if (record) this.#sink.takeAll(record, this.#summarize(record, logEventsOf(agent.session)).turns)
    })
  }

  /** The turns that a closed child has yet to report. Undefined if it is gone, or its spawn was cut short. */
  read(record: ChildRecord): Promise<Turn[] | undefined> {
    const { ctx, channel, registry, transitions } = this.#deps
    const { id } = record
    return this.#reads.run(id, async () => {
      await registry.liveOf(id).spawning
      try {
        const events = await readLogEvents(ctx, id)
        if (liveAgent(ctx, id)) return []
        if (!events) return undefined
        const { turns, tasked } = this.#summarize(record, events)
        const hasTask = tasked || channel.inspect({ to: id }).length > 0
        return hasTask || !record.profile || registry.stopOf(id) ? turns : undefined
      } catch (error) {
        if (!registry.liveOf(id).unreadable) warn(`the log of subagent ${id} cannot be read`, error)
        transitions.setUnreadable(id)
        return []
      }
    })
  }

  #follow(id: string, event: LogEvent): void {
    const { ctx, store, registry } = this.#deps
    const summary = registry.summaryOf(id)
    const record = summary && store.get(id)
    if (!(summary instanceof LogSummary) || !record) return
    const { tokens, model, prompts } = summary
    const openPrompts = prompts.size
    const turn = summary.apply(event)
    if (turn) this.#sink.take(record, turn)
    if (turn || tokens !== summary.tokens || model !== summary.model || openPrompts !== prompts.size) {
      registry.changed(record)
    }
    const activity = activityOf(event)
    if (activity) emitSafely(ctx, 'subagent-templates/activity', id, activity)
  }

  /** Starts the child's summary again. `turns` are those that its record does not count as reported. */
  #summarize(record: ChildRecord, events: readonly LogEvent[]): { turns: Turn[]; tasked: boolean } {
    const { id, reportedTurns = Infinity } = record
    const summary = new LogSummary()
    const turns = summary.applyAll(events).filter(turn => turn.number > reportedTurns)
    this.#deps.transitions.setSummary(id, summary)
    return { turns, tasked: summary.tasked }
  }
}
