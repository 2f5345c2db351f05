import type { Agent } from '@dsh-subagent-suite/host/agents'

/** Counts down a turn's `maxMinutes`. It is paused while a plugin checks the turn, which is not the child's time. */
export class TurnClock {
  readonly #onTimeUp: () => void
  #leftMs: number
  #dueAt = 0
  #timer: NodeJS.Timeout | undefined
  #ended = false

  constructor(ms: number, onTimeUp: () => void) {
    this.#leftMs = ms
    this.#onTimeUp = onTimeUp
    this.#run()
  }

  /** Returns what lets it run again. */
  pause(): () => void {
    clearTimeout(this.#timer)
    this.#leftMs = this.#dueAt - Date.now()
    return () => this.#run()
  }

  end(): void {
    this.#ended = true
    clearTimeout(this.#timer)
  }

  #run(): void {
    if (this.#ended) return
    this.#dueAt = Date.now() + this.#leftMs
    this.#timer = setTimeout(
      () => {
        this.end()
        this.#onTimeUp()
      },
      Math.max(0, this.#leftMs),
    ).unref()
  }
}

/** The clock of each agent's latest turn. */
export const clocks: WeakMap<Agent, TurnClock> = new WeakMap()
