// What follows when a session is archived or erased by other means than the core's delete.
import type {} from '@dsh-subagent-suite/delete-tools'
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

/** An erased top session's stop and spending go with it, unless they still hold for children that were kept. */
export function followErasures({ ctx, store, transitions }: Deps): void {
  ctx.on('subagent-removal/erased', ({ sessionIds }) => {
    for (const id of sessionIds.filter(each => store.descendantsOf(each).length === 0))
      inBackground(`forget erased session ${id}`, transitions.forgetTop(id))
  })
}
