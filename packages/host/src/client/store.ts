/** A value that React can follow. DSH's own stores have this shape, but their module moves between versions. */
export interface Store<T> {
  getSnapshot(this: void): T
  subscribe(this: void, listener: () => void): () => void
}

/** Follows a part of one of DSH's stores, whose methods need their `this`. */
export const select = <T, U>(source: Store<T>, pick: (value: T) => U): Store<U> => ({
  getSnapshot: () => pick(source.getSnapshot()),
  subscribe: listener => source.subscribe(listener),
})

/** Resolves once the store's value passes the test, or `signal` has aborted. */
export function whenValue<T>(store: Store<T>, test: (value: T) => boolean, signal?: AbortSignal): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>()
  const check = (): void => void (test(store.getSnapshot()) && resolve())
  signal?.addEventListener('abort', () => resolve())
  check()
  return promise.finally(store.subscribe(check))
}
