// Ends a turn that goes on too long. The child first gets one request without tools, to say how far it has come.
import { type Agent, endJobsQuietly, stopTurn } from '@dsh-subagent-suite/host/agents'
import { type LogEvent, onLogEventOf } from '@dsh-subagent-suite/host/log'
import { addContext, beforeRequest, cancelCallsOn, onCallEnd, withholdAllTools } from '@dsh-subagent-suite/host/tools'
import { type Disposer, together } from '@dsh-subagent-suite/kit/plugin'
import { Repeats } from './repeats.ts'
import { clocks, TurnClock } from './turn-clock.ts'

/** What holds for each turn of a child. A template's own value wins over the row's. */
export interface Bounds {
  maxSteps: number
  maxMinutes?: number
  maxRepeats: number
  commandWaitSeconds: number
}

export const boundsOf = (row: Bounds, own: Partial<Bounds> = {}): Bounds => ({
  maxSteps: own.maxSteps ?? row.maxSteps,
  maxMinutes: own.maxMinutes ?? row.maxMinutes,
  maxRepeats: own.maxRepeats ?? row.maxRepeats,
  commandWaitSeconds: own.commandWaitSeconds ?? row.commandWaitSeconds,
})

type Bound = 'maxSteps' | 'maxMinutes' | 'maxRepeats'

const REACHED: Record<Bound, string> = {
  maxSteps: 'You have used all the steps of this turn.',
  maxMinutes: 'The time for this turn is up.',
  maxRepeats: 'You keep repeating a call that fails.',
}

const ASK_FOR_REPORT =
  'You have no tools for this reply, and your background commands have been ended. Report now what you did, what you found, and what is left. A later message may let you go on.'

/** One turn, from its start until `end` is called. */
class BoundedTurn {
  readonly #agent: Agent
  readonly #bounds: Bounds
  readonly #repeats = new Repeats()
  readonly #timeUp = new AbortController()
  readonly #disposers: Disposer[] = []
  #steps = 0
  #answered = false
  /** Set once the last request is under way. */
  #reached: Bound | undefined

  constructor(agent: Agent, bounds: Bounds) {
    this.#agent = agent
    this.#bounds = bounds
    this.#disposers.push(onCallEnd(agent, call => this.#repeats.addCall(call)))
    if (bounds.maxMinutes) this.#startClock(bounds.maxMinutes * 60_000)
  }

  follow(event: LogEvent): void {
    if (event.kind === 'step-start') this.#answered = false
    if (event.kind === 'reply') this.#answered = event.calls.length === 0
    if (event.kind !== 'step-end') return
    this.#steps++
    this.#repeats.endStep()
    // An answer is a report already. Mail that would extend the turn starts the next one, in which the child has tools.
    const hasMail = this.#answered && this.#agent.inbox.nextStep.length > 0
    const bound = this.#reached ?? (hasMail ? this.#boundReached() : undefined)
    if (bound) stopTurn(this.#agent, bound)
  }

  /** Makes the coming request the last, if a bound has been reached. Says whether it changed the request. */
  async prepareRequest(): Promise<boolean> {
    const bound = this.#reached ? undefined : this.#boundReached()
    if (!bound) return false
    this.#reached = bound
    this.#disposers.push(withholdAllTools(this.#agent), addContext(this.#agent, `${REACHED[bound]} ${ASK_FOR_REPORT}`))
    await this.#endCommands(bound)
    return true
  }

  end(): void {
    together(...this.#disposers.splice(0))()
  }

  #boundReached(): Bound | undefined {
    if (this.#repeats.count >= this.#bounds.maxRepeats) return 'maxRepeats'
    if (this.#steps >= this.#bounds.maxSteps) return 'maxSteps'
    return this.#timeUp.signal.aborted ? 'maxMinutes' : undefined
  }

  #startClock(ms: number): void {
    const clock = new TurnClock(ms, () => {
      this.#timeUp.abort()
      void this.#endCommands('maxMinutes')
    })
    clocks.set(this.#agent, clock)
    this.#disposers.push(cancelCallsOn(this.#agent, this.#timeUp.signal), () => clock.end())
  }

  /** A command that ended later would wake the child, which is to rest. */
  #endCommands(bound: Bound): Promise<void> {
    return endJobsQuietly(this.#agent.ctx, this.#agent, `its turn reached ${bound}`)
  }
}

/** Holds until the agent closes. `currentBounds` is asked at the start of each turn. */
export function boundTurns(agent: Agent, currentBounds: () => Bounds): void {
  let turn: BoundedTurn | undefined
  onLogEventOf(agent, event => {
    if (event.kind !== 'turn-start' && event.kind !== 'turn-end') return turn?.follow(event)
    turn?.end()
    turn = event.kind === 'turn-start' ? new BoundedTurn(agent, currentBounds()) : undefined
  })
  beforeRequest(agent.ctx, async each => each === agent && turn !== undefined && turn.prepareRequest())
}
