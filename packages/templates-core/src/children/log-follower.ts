import { eachAgent, liveAgent } from '@dsh-subagent-suite/host/agents'
import { type Fact, factsOf, onFact, readFacts } from '@dsh-subagent-suite/host/log'
import { emitSafely, KeyedQueue, warn } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Deps } from '../deps.ts'
import type { Activity } from '../hooks.ts'
import { LogSummary } from './log-summary.ts'
import type { ChildRegistry } from './registry.ts'
import type { Turn, TurnSink } from './turn.ts'

function activityOf(fact: Fact): Activity | undefined {
  if (fact.kind === 'step-start' || fact.kind === 'step-end') return { kind: fact.kind }
  if (fact.kind === 'call-start') return { kind: fact.kind, callId: fact.id, tool: fact.name, args: fact.args }
  return fact.kind === 'call-end' ? { kind: fact.kind, callId: fact.id, failed: fact.failed } : undefined
}

const applying =
  (facts: readonly Fact[]) =>
  (summary: LogSummary): Turn[] =>
    facts.flatMap(fact => summary.apply(fact) ?? [])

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
    onFact(ctx, (id, fact) => this.#follow(id, fact))
    eachAgent(ctx, agent => {
      const record = store.get(agent.id)
      if (record) this.passOn(record, this.#summarize(record, applying(factsOf(agent.session))))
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
        const facts = await readFacts(ctx, id)
        if (liveAgent(ctx, id)) return []
        if (!facts) return undefined
        const turns = this.#summarize(record, applying(facts))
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
    return (group ? summary.applyGroup(group) : applying((await readFacts(this.#deps.ctx, id)) ?? [])(summary)).at(-1)
  }

  passOn(record: ChildRecord, turns: readonly Turn[]): void {
    for (const turn of turns) this.#sink.take(record, turn)
    this.#sink.save(record.id)
    this.#registry.changed(record)
  }

  #follow(id: string, fact: Fact): void {
    const summary = this.#registry.summaryOf(id)
    const record = summary && this.#deps.store.get(id)
    if (!summary || !record) return
    const { tokens, model, prompts } = summary
    const openPrompts = prompts.size
    const turn = summary.apply(fact)
    if (turn) this.#sink.take(record, turn)
    if (turn || tokens !== summary.tokens || model !== summary.model || openPrompts !== prompts.size) {
      this.#registry.changed(record)
    }
    const activity = activityOf(fact)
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
