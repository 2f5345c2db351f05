import { createStore, type Store, type WritableStore } from '@dsh-subagent-suite/kit/client'
import type { Changes, Tree } from '../../protocol.ts'

/** A large tree that keeps changing would keep both the page and the host busy. */
const LARGE_TREE = 100
const LARGE_TREE_PAUSE_MS = 200

interface Watch {
  tree: WritableStore<Tree | undefined>
  readers: number
  loading: boolean
  /** It changed after the request under way was sent. */
  stale: boolean
}

/** The trees that are on screen. Each is fetched when the host says that it changed, one request at a time. */
export class Trees {
  /** Undefined until the first attempt has ended. */
  readonly connected: WritableStore<boolean | undefined> = createStore<boolean | undefined>(undefined)
  /** Why the last request for a tree failed, until one succeeds. */
  readonly failure: WritableStore<Error | undefined> = createStore<Error | undefined>(undefined)
  readonly #watches = new Map<string, Watch>()
  readonly #fetch: (sessionId: string) => Promise<Tree>
  #latest: Tree | undefined

  constructor(fetch: (sessionId: string) => Promise<Tree>) {
    this.#fetch = fetch
  }

  of(sessionId: string): Store<Tree | undefined> {
    // Another session of the same tree starts with the tree that is already loaded.
    const latest = this.#latest
    const known = latest?.topId === sessionId || latest?.rows.some(row => row.id === sessionId) ? latest : undefined
    return {
      getSnapshot: () => this.#watches.get(sessionId)?.tree.getSnapshot() ?? known,
      subscribe: listener => {
        const watch = this.#watches.get(sessionId) ?? {
          tree: createStore(known),
          readers: 0,
          loading: false,
          stale: false,
        }
        this.#watches.set(sessionId, watch)
        const unsubscribe = watch.tree.subscribe(listener)
        if (watch.readers++ === 0) void this.#load(sessionId, watch)
        return () => {
          unsubscribe()
          if (--watch.readers === 0) this.#watches.delete(sessionId)
        }
      },
    }
  }

  changed({ topIds }: Changes): void {
    for (const [sessionId, watch] of this.#watches) {
      const topId = watch.tree.getSnapshot()?.topId
      if (topId === undefined || !topIds || topIds.includes(topId)) void this.#load(sessionId, watch)
    }
  }

  /** Anything may have changed while the page was not listening. */
  setConnected(connected: boolean): void {
    this.connected.set(connected)
    this.reload()
  }

  reload(): void {
    for (const [sessionId, watch] of this.#watches) void this.#load(sessionId, watch)
  }

  async #load(sessionId: string, watch: Watch): Promise<void> {
    watch.stale = true
    if (watch.loading) return
    watch.loading = true
    while (watch.stale && this.connected.getSnapshot()) {
      watch.stale = false
      // After a failure the last tree stays.
      const tree = await this.#fetch(sessionId).catch(this.failure.set)
      if (!tree) continue
      this.failure.set(undefined)
      watch.tree.set((this.#latest = tree))
      if (tree.rows.length > LARGE_TREE) await new Promise(resolve => setTimeout(resolve, LARGE_TREE_PAUSE_MS))
    }
    watch.loading = false
  }
}
