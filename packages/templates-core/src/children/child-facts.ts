import { type Disposer, warn } from '@dsh-subagent-suite/kit/plugin'
import type { Child, ChildFact } from '../api.ts'

type Source = (child: Child) => readonly ChildFact[]

/** What plugins add to the way that a child is shown. */
export class FactSources {
  readonly #sources = new Set<Source>()
  /** A source is asked very often, so its failure is told once. */
  readonly #failed = new WeakSet<Source>()

  add(source: Source): Disposer {
    this.#sources.add(source)
    return () => void this.#sources.delete(source)
  }

  factsOf(child: Child): ChildFact[] {
    return [...this.#sources].flatMap(source => {
      try {
        return source(child).map(({ label, text }) => ({ label: String(label), text: String(text) }))
      } catch (error) {
        if (!this.#failed.has(source)) warn(`a source of facts failed for subagent ${child.id}`, error)
        this.#failed.add(source)
        return []
      }
    })
  }
}
