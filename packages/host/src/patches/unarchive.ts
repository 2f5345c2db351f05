import type { Context } from '@deepseek-ai/cordis'
import type { Reach } from './patch.ts'

interface Registry {
  archivedSessionIds: readonly string[]
  state?: { archivedSessionIds?: unknown }
  setState?(state: object): Promise<void>
  enqueueOperation?(operation: () => Promise<void>): Promise<void>
}

/** Takes sessions off the archive's list. An edit made through the domain would be overwritten. */
export const unarchive: Reach<Context, (ids: readonly string[]) => Promise<void> | undefined> = {
  isNeeded(ctx) {
    const registry = ctx.get('workspaceRegistry')
    return registry !== undefined && !('unarchiveSession' in registry)
  },
  find(ctx) {
    const registry = ctx.get('workspaceRegistry') as unknown as Registry
    if (!registry.enqueueOperation || !registry.setState || !registry.state?.archivedSessionIds) return undefined
    return ids =>
      registry.enqueueOperation?.(async () => {
        const archivedSessionIds = registry.archivedSessionIds.filter(id => !ids.includes(id))
        await registry.setState?.({ ...registry.state, archivedSessionIds })
      })
  },
}
