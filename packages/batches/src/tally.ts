// Which items are done, and whether going on is pointless. Nothing here touches the host.
import type { GroupProgress } from '@dsh-subagent-suite/templates-core'
import type { Entry } from './files.ts'

/** This many like failures in a row end a round. Once an item has answered, the fault is less likely to be general. */
const STREAK = { atStart: 5, later: 20 }

/** Equal for failures that are alike. Numbers and ids are left out, because they differ from request to request. */
function causeOf({ outcome, text, facts: { error } = {} }: Entry): string {
  const words = (error?.message ?? text).slice(0, 400).replace(/[\w-]*\d[\w-]*/g, '')
  return [outcome, error?.code, words.slice(0, 120)].join(' ')
}

/** Holds no answers, so a batch's memory does not grow with them. */
export class Tally {
  readonly #total: number
  /** Each item's latest entry. */
  readonly #latest = new Map<number, Pick<Entry, 'round' | 'outcome' | 'sessionId'>>()
  #round = 0
  #hasAnswer = false
  #streak = { cause: '', text: '', length: 0 }

  constructor(total: number) {
    this.#total = total
  }

  startRound(round: number): void {
    if (round === this.#round) return
    this.#round = round
    this.#hasAnswer = false
    this.#streak = { cause: '', text: '', length: 0 }
  }

  add(entry: Entry): void {
    const { number, round, outcome, text, sessionId } = entry
    // A second entry of the same child only adds notes.
    if (sessionId && this.hasEntryOf(number, sessionId)) return
    this.startRound(round)
    this.#latest.set(number, { round, outcome, sessionId })
    this.#hasAnswer ||= outcome === 'answered'
    const cause = causeOf(entry)
    const length =
      outcome === 'answered' || outcome === 'stopped' ? 0 : cause === this.#streak.cause ? this.#streak.length + 1 : 1
    this.#streak = { cause, text, length }
  }

  /** An answer holds for good, and a failure until the next round. */
  isDone(number: number): boolean {
    const latest = this.#latest.get(number)
    return latest?.outcome === 'answered' || latest?.round === this.#round
  }

  /** Whether this child's result has been entered. */
  hasEntryOf(number: number, sessionId: string): boolean {
    return this.#latest.get(number)?.sessionId === sessionId
  }

  pending(): number[] {
    return Array.from({ length: this.#total }, (_, index) => index + 1).filter(number => !this.isDone(number))
  }

  get allAnswered(): boolean {
    return [...this.#latest.values()].filter(({ outcome }) => outcome === 'answered').length === this.#total
  }

  get progress(): GroupProgress {
    const done = [...this.#latest].filter(([number]) => this.isDone(number))
    return {
      total: this.#total,
      done: done.length,
      failed: done.filter(([, { outcome }]) => outcome !== 'answered' && outcome !== 'stopped').length,
    }
  }

  /** Why the round should stop early. */
  get hopeless(): string | undefined {
    const { length, text } = this.#streak
    if (length < (this.#hasAnswer ? STREAK.later : STREAK.atStart)) return undefined
    return `${length} items in a row failed alike: ${text.slice(0, 300).toWellFormed()}`
  }
}
