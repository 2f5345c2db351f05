// What follows when a session is archived, by the user or by a delete that a crash cut short.
import { watchArchive } from '@dsh-subagent-suite/host/agents'
import { inBackground } from '@dsh-subagent-suite/kit/plugin'
import type { Deps } from '../deps.ts'
import type { ChildActions } from './actions.ts'
import type { ChildRegistry } from './registry.ts'

/** An archived child counts as deleted. An archived top session stops its tree, and ends no child. */
export function followArchive({ ctx, store }: Deps, registry: ChildRegistry, actions: ChildActions): void {
  let known: ReadonlySet<string> | undefined
  const isNew = (id: string): boolean => (known ? !known.has(id) : !store.isTopStopped(id))
  const isTopOfTree = (id: string): boolean => registry.topOf(id) === id && store.descendantsOf(id).length > 0

  watchArchive(ctx, archived => {
    for (const id of archived) {
      if (store.get(id) && !registry.isDeleting(id)) inBackground(`delete archived subagent ${id}`, actions.delete(id))
      else if (isNew(id) && isTopOfTree(id))
        inBackground(`stop the tree of archived session ${id}`, actions.stopAll(id))
    }
    known = new Set(archived)
  })
}
