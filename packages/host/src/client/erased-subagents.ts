// DSH 0.2 lists a session's subagents from its log, which goes on naming those that were erased.
import type { Context } from '@deepseek-ai/cordis'
import { PATCHES } from '../patches/index.ts'
import { showSession } from './sessions.ts'
import type { Store } from './store.ts'

interface SessionList {
  phase: string
  /** The sessions that the host has listed. `byId` also has those that only a parent's log names. */
  ids: string[]
  byId: Record<string, { parentId?: string; retainedBy?: { mainView?: number } }>
  projectionsBySession: Record<string, { values: { subagentCatalog?: { id: string; mode: string }[] } }>
}

function without(list: SessionList, erased: ReadonlySet<string>): SessionList {
  if (erased.size === 0) return list
  const projections = Object.entries(list.projectionsBySession).map(([parentId, projection]) => {
    const all = projection.values.subagentCatalog
    if (!all?.some(({ id }) => erased.has(id))) return [parentId, projection] as const
    const subagentCatalog = all.filter(({ id }) => !erased.has(id))
    return [parentId, { ...projection, values: { ...projection.values, subagentCatalog } }] as const
  })
  return {
    ...list,
    ids: list.ids.filter(id => !erased.has(id)),
    byId: Object.fromEntries(Object.entries(list.byId).filter(([id]) => !erased.has(id))),
    projectionsBySession: Object.fromEntries(projections),
  }
}

/**
 * Keeps erased subagents off the page, and moves the chat from one to the session above it. `erasedBelow` is asked when
 * a parent names a subagent that the host does not list. Returns a function that takes the ids of newly erased ones.
 */
export function hideErasedSubagents(
  ctx: Context,
  erasedBelow: (parentId: string) => Promise<string[]>,
): (ids: readonly string[]) => void {
  const erased = new Set<string>()
  const filter = PATCHES.sessionList.use(ctx)?.((state: SessionList) => without(state, erased))
  if (!filter) return () => {}
  const { list } = ctx.get('sessions') as unknown as { list: Store<SessionList> }
  const asked = new Set<string>()

  function hide(ids: readonly string[]): void {
    const { byId } = list.getSnapshot()
    for (const id of ids) erased.add(id)
    const shown = ids.find(id => byId[id]?.retainedBy?.mainView)
    let above = shown
    while (above !== undefined && erased.has(above)) above = byId[above]?.parentId
    if (above !== undefined) showSession(ctx, above)
    filter?.refresh()
  }

  function askAboutUnlisted(): void {
    const { phase, ids, projectionsBySession } = list.getSnapshot()
    if (phase !== 'ready') return
    const listed = new Set(ids)
    for (const [parentId, { values }] of Object.entries(projectionsBySession)) {
      // An external subagent has no session.
      const unlisted = (values.subagentCatalog ?? []).filter(({ id, mode }) => mode !== 'external' && !listed.has(id))
      if (unlisted.every(({ id }) => asked.has(id))) continue
      for (const { id } of unlisted) asked.add(id)
      erasedBelow(parentId).then(hide, console.warn)
    }
  }

  ctx.effect(() => filter.undo)
  ctx.effect(() => list.subscribe(askAboutUnlisted))
  askAboutUnlisted()
  return hide
}
