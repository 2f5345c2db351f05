import { createStore, type Store } from '@dsh-subagent-suite/kit/client'

export interface Note {
  text: string
  /** What the model was told of the same. */
  forAgent?: readonly string[]
  /** The tree that shows it. Without one, every tree does. */
  topId?: string
  /** It replaces an earlier note with this key. */
  key?: string
}

/** Lines for the user, which stay until they are dismissed. */
export interface Notes extends Store<readonly Note[]> {
  add(this: void, note: Note): void
  dismiss(this: void, notes: readonly Note[]): void
}

export function createNotes(): Notes {
  const all = createStore<readonly Note[]>([])
  const keyOf = ({ topId, key, text }: Note): string => JSON.stringify([topId, key ?? text])
  return {
    ...all,
    add: note => all.set([...all.getSnapshot().filter(each => keyOf(each) !== keyOf(note)), note]),
    dismiss: notes => all.set(all.getSnapshot().filter(each => !notes.includes(each))),
  }
}
