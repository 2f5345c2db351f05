// Tells a planning parent which children go on writing. The user expects no file to change in plan mode.
import { isPlanning, rightsOf } from '@dsh-subagent-suite/host/log'
import { keepNote } from '@dsh-subagent-suite/host/tools'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { ChildRegistry } from '../children/registry.ts'
import { isBusy } from '../children/state.ts'
import type { Deps } from '../deps.ts'
import { nameList } from './name-list.ts'

export function noteWorkFromBeforePlan({ ctx, store }: Deps, registry: ChildRegistry): void {
  function writes({ id, group, beforePlan, profile }: ChildRecord): boolean {
    if (beforePlan || !isBusy(registry.stateOf(id))) return false
    const session = registry.open.get(id)?.session
    // A group has no sandbox of its own, and its members are looked at too.
    return !group && (session ? rightsOf(ctx, session).sandbox : profile?.permission) !== 'read-only'
  }

  keepNote(ctx, 'plan', ({ id, session }) => {
    const children = store.childrenOf(id)
    if (children.length === 0 || !isPlanning(session)) return undefined
    const writers = children.filter(child => [child, ...store.descendantsOf(child.id)].some(writes))
    if (writers.length === 0) return undefined
    return `These subagents got their work before plan mode began, and go on with it, so files may still change: ${nameList(writers)}. Tell the user.`
  })
}
