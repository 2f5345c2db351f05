/** A value that React can follow. DSH's own stores have this shape, but their module moves between versions. */
export interface Store<T> {
  getSnapshot(this: void): T
  subscribe(this: void, listener: () => void): () => void
}

export interface WritableStore<T> extends Store<T> {
  set(this: void, value: T): void
}

export function createStore<T>(value: T): WritableStore<T> {
  const listeners = new Set<() => void>()
  return {
    getSnapshot: () => value,
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    set(next) {
      if (Object.is(value, next)) return
      value = next
      listeners.forEach(listener => listener())
    },
  }
}

/** Follows a part of one of DSH's stores, whose methods need their `this`. */
export const select = <T, U>(source: Store<T>, pick: (value: T) => U): Store<U> => ({
  getSnapshot: () => pick(source.getSnapshot()),
  subscribe: listener => source.subscribe(listener),
})
