import { hash } from 'node:crypto'
import type { EndedCall } from '@dsh-subagent-suite/host/tools'

/** A command's description is for people, and a model rewords it from try to try. */
function keyOf({ tool, args }: EndedCall): string {
  const { description: _, ...rest } = Object(args) as Record<string, unknown>
  return hash('sha256', JSON.stringify([tool, Object.entries(rest).toSorted(([a], [b]) => a.localeCompare(b))]))
}

/**
 * Counts the steps of one turn that repeat a call which has already failed. A new call that succeeds is progress, and
 * starts the count again, so editing and rerunning a failing test is no loop.
 */
export class Repeats {
  count = 0
  readonly #failed = new Set<string>()
  readonly #succeeded = new Set<string>()
  #repeated = false
  #progressed = false

  addCall(call: EndedCall): void {
    const key = keyOf(call)
    const seen = call.failed ? this.#failed : this.#succeeded
    this.#repeated ||= call.failed && seen.has(key)
    this.#progressed ||= !call.failed && !seen.has(key)
    seen.add(key)
  }

  endStep(): void {
    this.count = this.#progressed ? 0 : this.count + Number(this.#repeated)
    this.#repeated = this.#progressed = false
  }
}
