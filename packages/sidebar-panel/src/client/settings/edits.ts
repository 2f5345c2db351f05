// Forms that have not been saved.
import { createStore, type WritableStore } from '@dsh-subagent-suite/kit/client'

export interface Edit {
  /** What was saved when the typing began. */
  base: object
  typed: object
  /** A save is under way. `again` adds an entry that was removed elsewhere. */
  saving?: 'change' | 'again'
  /** Why the last save failed. It is kept here, because the form may have left the page by then. */
  failure?: string
}

export type Edits = WritableStore<ReadonlyMap<string, Edit>>

const KEY = 'subagent-suite.edits'

function restore(): Map<string, Edit> {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(KEY) ?? '[]') as [string, Edit][])
  } catch {
    return new Map()
  }
}

/** They last as long as the browser's tab, since DSH 0.2 needs a reload after each restart. */
export function keptEdits(): Edits {
  const edits = createStore<ReadonlyMap<string, Edit>>(restore())
  edits.subscribe(() => {
    const kept = [...edits.getSnapshot()].map(([key, { base, typed }]) => [key, { base, typed }])
    try {
      sessionStorage.setItem(KEY, JSON.stringify(kept))
    } catch (error) {
      console.warn(error)
    }
  })
  return edits
}
