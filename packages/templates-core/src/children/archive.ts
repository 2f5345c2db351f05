// What follows when a session is archived or erased by other means than the core's delete.
import type {} from '@dsh-subagent-suite/delete-tools'
import { watchArchive } from '@dsh-subagent-suite/host/agents'
import { inBackground } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import { Deleter } from './deletion.ts'
import type { Deps } from './deps.ts'
import { haltAll } from './halt.ts'
import { isBusy } from './state.ts'
import { Stops } from './stops.ts'

/** Archiving can be undone, so it ends no child. It stops the work at and below the session. */
export function followArchive(deps: Deps, deleter: Deleter, stops: Stops): void {
  const { ctx, store, channel, lineage, registry, transitions } = deps
  let known: ReadonlySet<string> | undefined
  const isTopOfTree = (id: string): boolean => lineage.topOf(id) === id && store.descendantsOf(id).length > 0
  const isWorking = ({ id }: ChildRecord): boolean => isBusy(registry.stateOf(id)) || registry.commandsOf(id).length > 0

  function onArchived(id: string): void {
    const record = store.get(id)
    const needsStop = record
      ? !registry.isDeleting(id) && [record, ...store.descendantsOf(id)].some(isWorking)
      : isTopOfTree(id) && (known !== undefined || !registry.stopOf(id))
    if (needsStop) inBackground(`stop the tree of archived session ${id}`, haltAll(deps, stops, id))
    if (record) transitions.setArchived(record, true)
  }

  function onRestored(id: string): void {
    const record = store.get(id)
    if (!record) return
    transitions.setArchived(record, false)
    // A delete that failed halfway must not be finished now that the user wants the child back.
    if (record.deleting && !registry.isDeleting(id))
      inBackground(`keep subagent ${id}`, transitions.storeDeleting(id, false))
    for (const each of [record, ...store.descendantsOf(id)]) channel.review(each.id)
  }

  watchArchive(ctx, ids => {
    const archived = new Set(ids)
    const cutShort = known ? [] : store.all().filter(({ deleting }) => deleting)
    for (const { id } of cutShort) inBackground(`finish deleting subagent ${id}`, deleter.delete(id))
    for (const id of archived) if (!known?.has(id)) onArchived(id)
    for (const id of known ?? []) if (!archived.has(id)) onRestored(id)
    known = archived
  })
}

/** An erased top session's stop and spending go with it, unless they still hold for children that were kept. */
export function followErasures({ ctx, store, transitions }: Deps): void {
  ctx.on('subagent-removal/erased', ({ sessionIds }) => {
    for (const id of sessionIds.filter(each => store.descendantsOf(each).length === 0))
      inBackground(`forget erased session ${id}`, transitions.forgetTop(id))
  })
}
