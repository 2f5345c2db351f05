// Forms that have not been saved.
import { createStore, type Edit, type Edits } from '@dsh-subagent-suite/kit/client'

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
