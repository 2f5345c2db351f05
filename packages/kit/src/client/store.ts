import type { Store } from '@dsh-subagent-suite/host/client'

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
