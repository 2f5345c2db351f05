// Keeps children in DSH's cache of sessions, and keeps a large group from outrunning that cache.
import { cacheAtFirstStep } from '@dsh-subagent-suite/host/agents'
import type { Deps } from '../children/deps.ts'

export function keepSessionsCached({ ctx, store, hooks }: Deps): void {
  const caughtUp = cacheAtFirstStep(ctx, id => store.get(id) !== undefined)
  hooks.add('prepare', -70, async ({ request }) => {
    if (request.groupId) await caughtUp()
  })
}
