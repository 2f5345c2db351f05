// What plugins do when a child's turn is about to end: first their reminders, then their checks.
import { clocks } from '@dsh-subagent-suite/confinement'
import { type Agent, stopTurn } from '@dsh-subagent-suite/host/agents'
import { flushLog } from '@dsh-subagent-suite/host/log'
import { messageOf, warn } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Reminder, TurnCheck, TurnRecord } from '../api.ts'
import type { Deps } from './deps.ts'
import { blankTurn, recordOfTurn } from './turn.ts'

/** Serves one child for as long as it is open. */
export class TurnEnd {
  readonly reminders: Set<Reminder> = new Set()
  readonly checks: Set<TurnCheck> = new Set()
  readonly #deps: Deps
  readonly #agent: Agent
  readonly #record: ChildRecord

  constructor(deps: Deps, agent: Agent, record: ChildRecord) {
    this.#deps = deps
    this.#agent = agent
    this.#record = record
  }

  turnSoFar(): TurnRecord {
    return recordOfTurn(this.#deps, this.#deps.registry.summaryOf(this.#agent.id)?.turn ?? blankTurn())
  }

  /** The turn stays open until this settles. If it rejects, DSH ends the turn with that error. */
  async run(signal: AbortSignal): Promise<void> {
    for (const reminder of this.reminders) if (this.#isEnding(signal)) await this.#remind(reminder, signal)
    for (const check of this.checks) if (this.#isEnding(signal) && (await this.#check(check, signal))) return
    // A stop lets a reply finish, and would let it count as an answer that no check has seen.
    if (this.checks.size > 0 && !signal.aborted && this.#isStopped()) stopTurn(this.#agent, 'commandStopped')
  }

  async #remind(reminder: Reminder, signal: AbortSignal): Promise<void> {
    try {
      const text = await reminder(this.turnSoFar())
      if (text && this.#isEnding(signal)) await this.#sendBack(text)
    } catch (error) {
      warn(`a plugin's reminder at the end of a turn of subagent ${this.#agent.id} failed`, error)
    }
  }

  /** Says whether it sent the child back to work. */
  async #check(check: TurnCheck, stopped: AbortSignal): Promise<boolean> {
    const { ctx, unloaded } = this.#deps
    const { id, session } = this.#agent
    const number = (this.#deps.registry.summaryOf(id)?.endedTurns ?? 0) + 1
    const signal = AbortSignal.any([stopped, unloaded])
    const done = this.#deps.transitions.raise(this.#record, 'checking')
    const resumeClock = clocks.get(this.#agent)?.pause()
    try {
      // After a kill during the check, the parent still gets the answer, as the text of a turn that died.
      await flushLog(ctx, session)
      const text = await check({ ...this.turnSoFar(), number }, signal)
      signal.throwIfAborted()
      if (text) await this.#sendBack(text)
      return Boolean(text)
    } catch (error) {
      if (stopped.aborted) return false
      throw new Error(`The check of its answer did not finish: ${messageOf(error)}`, { cause: error })
    } finally {
      resumeClock?.()
      done()
    }
  }

  async #sendBack(text: string): Promise<void> {
    const from = this.#deps.lineage.senderOf(this.#record.parentSessionId)
    await this.#deps.channel.send({ to: this.#agent.id, from, purpose: 'follow-up', text })
  }

  #isStopped(): boolean {
    return this.#deps.registry.isStopped(this.#agent.id)
  }

  /** With a message to read, the turn is not about to end after all. */
  #isEnding(signal: AbortSignal): boolean {
    return this.#agent.inbox.nextStep.length === 0 && !this.#isStopped() && !signal.aborted
  }
}
