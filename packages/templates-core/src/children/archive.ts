// What follows when a session is archived, by the user or by a delete that a crash cut short.
import { watchArchive } from '@dsh-subagent-suite/host/agents'
import { inBackground } from '@dsh-subagent-suite/kit/plugin'
import { Deleter } from './deletion.ts'
import type { Deps } from './deps.ts'
import { haltAll } from './halt.ts'
import { Stops } from './stops.ts'

/** An archived child counts as deleted. An archived top session stops its tree, and ends no child. */
export function followArchive(deps: Deps, deleter: Deleter, stops: Stops): void {
  const { ctx, store, lineage, registry } = deps
  let known: ReadonlySet<string> | undefined
  const isNew = (id: string): boolean => (known ? !known.has(id) : !registry.stopOf(id))
  const isTopOfTree = (id: string): boolean => lineage.topOf(id) === id && store.descendantsOf(id).length > 0

  watchArchive(ctx, archived => {
    for (const id of archived) {
      if (store.get(id) && !registry.isDeleting(id)) inBackground(`delete archived subagent ${id}`, deleter.delete(id))
      else if (isNew(id) && isTopOfTree(id))
        inBackground(`stop the tree of archived session ${id}`, haltAll(deps, stops, id))
    }
    known = new Set(archived)
  })
}
