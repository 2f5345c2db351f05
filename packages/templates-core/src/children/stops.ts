// Makes a stop hold: nothing at or below a stopped session asks the model again until it is written to.
import {
  type Agent,
  beforeSending,
  eachAgent,
  endJobs,
  endTerminals,
  liveAgent,
  logMissedTurnEnd,
  logTurnEnds,
  pauseIdleGoal,
  stopTurn,
  watchStops,
} from '@dsh-subagent-suite/host/agents'
import { inboxOf, type LogEvent, onLogEvent } from '@dsh-subagent-suite/host/log'
import { inBackground } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import { stoppedMeanwhile } from '../refusals.ts'
import type { Deps } from './deps.ts'
import type { Exchanges } from './exchanges.ts'
import { isBusy } from './state.ts'

export class Stops {
  readonly #deps: Deps
  readonly #exchanges: Exchanges
  /** Sessions whose model request has left, and has not been answered. */
  readonly #awaitingReply = new Set<string>()
  /** Open children and parents, with what ends the watch on each. Other sessions are left as DSH has them. */
  readonly #watched = new Map<string, () => void>()
  readonly #watchers = new Set<{ id: string; stopped: AbortController }>()

  constructor(deps: Deps, exchanges: Exchanges) {
    this.#deps = deps
    this.#exchanges = exchanges
  }

  start(): void {
    const { ctx, channel } = this.#deps
    ctx.effect(() => channel.addHold(id => this.#deps.registry.holdsMail(id)))
    eachAgent(ctx, ({ id }) => {
      this.#watchIfInTree(id)
      return () => {
        this.#watched.get(id)?.()
        this.#watched.delete(id)
      }
    })
    ctx.on('subagent-templates/change', (...ids) => ids.forEach(id => this.#watchIfInTree(id)))
    logTurnEnds(ctx, id => this.#watched.has(id))
    onLogEvent(ctx, (id, event) => this.#follow(id, event))
    beforeSending(ctx, agent => {
      if (this.#deps.registry.isStopped(agent.id)) stopTurn(agent, 'stoppedAbove')
      else this.#awaitingReply.add(agent.id)
    })
  }

  /**
   * Stops a session and its descendants, and ends the descendants' work. A reply that one of them is writing is
   * paid for already, so it may finish unless `cutReplies` is set. Resolves once the stop is stored.
   */
  async stop(id: string, { cutReplies }: { cutReplies?: boolean } = {}): Promise<void> {
    const { ctx, store, registry, transitions } = this.#deps
    const own = store.get(id)
    const descendants = store.descendantsOf(id)
    const ids = [id, ...descendants.map(record => record.id)]
    for (const watcher of this.#watchers) if (ids.includes(watcher.id)) watcher.stopped.abort()
    // A session that has nothing to do with us stays as DSH has it.
    if (!own && descendants.length === 0) return
    const unfinished = this.#unfinished(descendants)
    const saves = [transitions.stop(id, 'itself'), ...unfinished.map(record => transitions.stop(record.id, 'above'))]
    for (const record of unfinished) this.#endTurnOf(record, cutReplies)
    for (const agent of ids.flatMap(each => liveAgent(ctx, each) ?? [])) {
      pauseIdleGoal(ctx, agent)
      // A top session's commands are the user's own, which DSH leaves running at a stop.
      if (!store.get(agent.id)) continue
      endJobs(ctx, agent, 'its session was stopped')
      endTerminals(ctx, agent, 'its session was stopped')
    }
    for (const record of [own, ...unfinished]) registry.changed(record)
    await Promise.all(saves)
  }

  /** Runs `job` with a signal that aborts at the next stop of the session, or of one above it. */
  async withSignal<T>(id: string, job: (stopped: AbortSignal) => Promise<T>): Promise<T> {
    const watcher = { id, stopped: new AbortController() }
    this.#watchers.add(watcher)
    return job(watcher.stopped.signal).finally(() => this.#watchers.delete(watcher))
  }

  /** Lifts the session's stop once `accept` has succeeded, unless another stop has come meanwhile. */
  resumeAfter(id: string, accept: (stopped: AbortSignal) => Promise<void>): Promise<void> {
    return this.withSignal(id, async stopped => {
      await accept(stopped)
      if (!stopped.aborted) await this.resume(id)
    })
  }

  /** Lets the session work again. So may its descendants that have no stop of their own. */
  async resume(id: string): Promise<void> {
    const { store, channel } = this.#deps
    if (!this.#deps.registry.isStopped(id)) return
    const saved = this.#deps.transitions.resume(id)
    for (const each of [{ id }, ...store.descendantsOf(id)]) channel.review(each.id)
    this.#deps.registry.changed(store.get(id))
    await saved
  }

  /** A tool call of a turn that is being stopped must start nothing. A program that calls later acts for the user. */
  refuseIfStopping(id: string): void {
    if (this.#deps.registry.isStopped(id) && liveAgent(this.#deps.ctx, id)?.status === 'running')
      throw stoppedMeanwhile()
  }

  #endTurnOf({ id }: ChildRecord, cutReply = false): void {
    const { ctx, registry } = this.#deps
    const agent = liveAgent(ctx, id)
    if (!agent) return
    if (registry.commandsOf(id).length > 0 || registry.liveOf(id).flags.includes('checking'))
      stopTurn(agent, 'commandStopped')
    else if (cutReply || !this.#awaitingReply.has(id)) stopTurn(agent, 'stoppedAbove')
  }

  /** The children that are busy, or have a busy descendant. */
  #unfinished(records: readonly ChildRecord[]): ChildRecord[] {
    const busy = records.filter(({ id }) => isBusy(this.#deps.registry.stateOf(id)))
    const ids = new Set(busy.flatMap(({ id }) => [id, ...this.#deps.store.ancestorsOf(id)]))
    return records.filter(({ id }) => ids.has(id))
  }

  #watchIfInTree(id: string): void {
    const { ctx, store } = this.#deps
    const agent = this.#watched.has(id) ? undefined : liveAgent(ctx, id)
    if (agent && (store.get(id) || this.#deps.registry.stopOf(id) || store.descendantsOf(id).length > 0))
      this.watch(agent)
  }

  /** Hears the stops of a session, and the user's messages to it, until it closes. Call it before a first child starts. */
  watch(agent: Agent): void {
    const { id } = agent
    const { store } = this.#deps
    if (this.#watched.has(id)) return
    const unwatch = watchStops(agent, {
      stopped: () => inBackground(`store the stop of session ${id}`, this.stop(id)),
      userWrote: () => {
        this.#exchanges.resetTreeOf(id)
        inBackground(`resume session ${id}`, this.resume(id))
        // The user does not wait in a queue.
        const { queuedAt, waiting } = store.get(id) ?? {}
        if (queuedAt || waiting) inBackground(`resume session ${id}`, this.#deps.transitions.startNow(id))
      },
      isHeld: () => this.#deps.registry.holdsMail(id),
    })
    this.#watched.set(id, unwatch)
    logMissedTurnEnd(agent)
  }

  /** A stopped session may finish the reply that it is writing. This ends its turn as soon as that reply is in. */
  #follow(id: string, event: LogEvent): void {
    if (event.kind === 'reply' || event.kind === 'attempt-failed' || event.kind === 'turn-end')
      this.#awaitingReply.delete(id)
    const goesOn = event.kind === 'attempt-failed' || (event.kind === 'reply' && event.calls.length > 0)
    if ((!goesOn && event.kind !== 'step-end') || !this.#deps.registry.isStopped(id)) return
    const agent = liveAgent(this.#deps.ctx, id)
    if (agent && (goesOn || inboxOf(agent).length > 0)) stopTurn(agent, 'stoppedAbove')
  }
}
