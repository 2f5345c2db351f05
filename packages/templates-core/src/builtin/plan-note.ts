// Tells a planning parent which children go on writing. The user expects no file to change in plan mode.
import { isPlanning, rightsOf } from '@dsh-subagent-suite/host/log'
import { keepNote } from '@dsh-subagent-suite/host/tools'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Deps } from '../children/deps.ts'
import { isBusy } from '../children/state.ts'
import { nameList } from './name-list.ts'

export function noteWorkFromBeforePlan({ ctx, store, lineage, registry }: Deps): void {
  function writes({ id, beforePlan, profile }: ChildRecord): boolean {
    if (beforePlan || !isBusy(registry.stateOf(id))) return false
    const session = registry.open.get(id)?.session
    return (session ? rightsOf(ctx, session).sandbox : profile?.permission) !== 'read-only'
  }

  keepNote(ctx, 'plan', ({ id, session }) => {
    const children = store.childrenOf(id)
    if (children.length === 0 || !isPlanning(session)) return undefined
    const writing = lineage.sessionsBelow(id).filter(writes)
    const lines = new Set(writing.flatMap(each => [each.id, ...store.ancestorsOf(each.id)]))
    const writers = children.filter(child => lines.has(child.id))
    if (writers.length === 0) return undefined
    return `These subagents got their work before plan mode began, and go on with it, so files may still change: ${nameList(writers)}. Tell the user.`
  })
}
