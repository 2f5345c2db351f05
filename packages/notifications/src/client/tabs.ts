// What a browser's tabs of DSH agree on. They use locks, which the browser frees when a tab closes or crashes.
const LEADER = 'subagent-notifications/leader'
const IN_SIGHT = 'subagent-notifications/in-sight'

interface Roles {
  /** Runs in one tab at a time. What it returns is called when this tab leaves. */
  lead(this: void): () => void
  /** The user has come back to one of the tabs. */
  onReturn(this: void): void
}

/** Runs `begin` once the lock is granted, and keeps the lock until the signal aborts. */
function hold(name: string, mode: LockMode, signal: AbortSignal, begin?: () => () => void): void {
  async function keep(): Promise<void> {
    if (signal.aborted) return
    const end = begin?.()
    await new Promise(resolve => signal.addEventListener('abort', resolve))
    end?.()
  }
  navigator.locks.request(name, { mode, signal }, keep).catch((error: unknown) => signal.aborted || console.warn(error))
}

/** This tab takes part until the signal aborts. */
export function joinTabs(signal: AbortSignal, { lead, onReturn }: Roles): { isAnyInSight(): Promise<boolean> } {
  const returns = new BroadcastChannel(IN_SIGHT)
  returns.addEventListener('message', onReturn)
  signal.addEventListener('abort', () => returns.close())

  let inSight: AbortController | undefined
  function noteSight(): void {
    inSight?.abort()
    if (document.hidden) return
    inSight = new AbortController()
    hold(IN_SIGHT, 'shared', AbortSignal.any([signal, inSight.signal]))
    returns.postMessage(undefined)
    onReturn()
  }
  document.addEventListener('visibilitychange', noteSight, { signal })
  noteSight()
  hold(LEADER, 'exclusive', signal, lead)

  return {
    async isAnyInSight() {
      const { held = [] } = await navigator.locks.query()
      return held.some(({ name }) => name === IN_SIGHT)
    },
  }
}
