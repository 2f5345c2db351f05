import { createStore, type Store, type UserRequest, type WritableStore } from '@dsh-subagent-suite/kit/client'
import type { Origin } from '../protocol.ts'
import type { Draft } from './drafts.ts'

const RETRY_MS = [1000, 3000, 10_000]

export interface Entry extends Origin {
  key: number
  request: UserRequest
  /** One for each question. They are kept here, so that a visit to another session loses nothing that was typed. */
  drafts: WritableStore<readonly Draft[]>
}

/** Lists a request only once its origin is known, so that nothing can be allowed before its command is on screen. */
export function followEntries(
  requests: Store<readonly UserRequest[]>,
  originOf: (sessionId: string, callId?: string) => Promise<Origin>,
): Store<readonly Entry[]> & { stop(this: void): void } {
  const entries = createStore<readonly Entry[]>([])
  let asked: readonly UserRequest[] = []
  const waits = (request: UserRequest): boolean => requests.getSnapshot().includes(request)
  let count = 0

  async function add(request: UserRequest, attempt = 0): Promise<void> {
    try {
      const origin = await originOf(request.sessionId, request.kind === 'approval' ? request.callId : undefined)
      const isListed = entries.getSnapshot().some(entry => entry.request === request)
      if (origin.names.length === 0 || isListed || !waits(request)) return
      entries.set([...entries.getSnapshot(), { ...origin, key: ++count, request, drafts: createStore([]) }])
    } catch (error) {
      const delay = RETRY_MS[attempt]
      if (delay === undefined) console.warn('A request is shown only in its own session.', error)
      else setTimeout(() => void (waits(request) && add(request, attempt + 1)), delay)
    }
  }

  function refresh(): void {
    entries.set(entries.getSnapshot().filter(({ request }) => waits(request)))
    for (const request of requests.getSnapshot()) if (!asked.includes(request)) void add(request)
    asked = requests.getSnapshot()
  }
  refresh()
  return { ...entries, stop: requests.subscribe(refresh) }
}
