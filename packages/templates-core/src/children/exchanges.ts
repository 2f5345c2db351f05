// Enforces `maxExchanges`, so that a parent and a child cannot message each other for ever.
import { liveAgent, stopTurn } from '@dsh-subagent-suite/host/agents'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { ChildFact } from '../api.ts'
import { tooManyExchanges } from '../refusals.ts'
import type { Deps } from './deps.ts'

/** A model that keeps trying after this many refusals has its turn ended. */
const MAX_REFUSALS = 3

/** A question and its answer are one exchange, so the two directions are counted apart. */
interface Count {
  followUps: number
  questions: number
  refusals: number
}

/** Counts each child's exchanges with its parent, since the user last wrote in their tree. */
export class Exchanges {
  readonly #deps: Deps
  readonly #counts = new Map<string, Count>()

  constructor(deps: Deps) {
    this.#deps = deps
    deps.ctx.on('subagent-templates/removed', ({ child }) => void this.#counts.delete(child.id))
  }

  /** Counts one more message, or throws at the limit. Returns the undo. */
  add(record: ChildRecord, way: 'followUps' | 'questions'): () => void {
    const { ctx, config } = this.#deps
    const count = this.#counts.get(record.id) ?? { followUps: 0, questions: 0, refusals: 0 }
    this.#counts.set(record.id, count)
    if (count[way] < config().maxExchanges) {
      count[way]++
      return () => void count[way]--
    }
    const sender = liveAgent(ctx, way === 'questions' ? record.id : record.parentSessionId)
    if (++count.refusals > MAX_REFUSALS && sender) stopTurn(sender, 'maxExchanges')
    this.#deps.registry.changed(record)
    throw tooManyExchanges(record.name, config().maxExchanges)
  }

  resetTreeOf(sessionId: string): void {
    const top = this.#deps.lineage.topOf(sessionId)
    for (const [id, { refusals }] of this.#counts) {
      if (this.#deps.lineage.topOf(id) !== top) continue
      this.#counts.delete(id)
      if (refusals > 0) this.#deps.registry.changed(this.#deps.store.get(id))
    }
  }

  factsOf(childId: string): ChildFact[] {
    if (!this.#counts.get(childId)?.refusals) return []
    const { maxExchanges } = this.#deps.config()
    return [
      {
        label: 'resting',
        text: `${maxExchanges} exchanges with its parent (maxExchanges). A message from the user lets them go on`,
      },
    ]
  }
}
