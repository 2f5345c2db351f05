import type { Context } from '@deepseek-ai/cordis'
import { createStore, type Store, type UserRequest, watchUserRequests } from '@dsh-subagent-suite/kit/client'

/** What waits for the user, oldest first. It changes only when a request comes or goes. */
export function userRequests(ctx: Context): Store<readonly UserRequest[]> {
  const requests = createStore<readonly UserRequest[]>([])
  watchUserRequests(ctx, next => {
    const before = requests.getSnapshot()
    if (next.length !== before.length || next.some((request, at) => request !== before[at])) requests.set(next)
  })
  return requests
}
