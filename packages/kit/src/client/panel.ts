// What every view can reach.
import type { Store } from '@dsh-subagent-suite/host/client'
import { type Context, createContext, useContext, useSyncExternalStore } from 'react'
import type { WritableStore } from './store.ts'

/** A form that has not been saved. */
export interface Edit {
  /** What was saved when the typing began. */
  base: object
  typed: object
  /** A save is under way. `again` adds an entry that was removed elsewhere. */
  saving?: 'change' | 'again'
  /** Why the last save failed. It is kept here, because the form may have left the page by then. */
  failure?: string
}

export type Edits = WritableStore<ReadonlyMap<string, Edit>>

export interface Panel {
  language: Store<string>
  /** Undefined until the first attempt to reach DSH has ended. */
  connected: Store<boolean | undefined>
  /** Unsaved forms by key, which outlive DSH's settings page. */
  edits: Edits
  showSession(this: void, id: string): void
  /** Shows lines above the tree, until the user dismisses them. */
  tell(this: void, ...lines: string[]): void
}

export const PanelContext: Context<Panel | undefined> = createContext<Panel | undefined>(undefined)

export const useStore = <T>(store: Store<T>): T => useSyncExternalStore(store.subscribe, store.getSnapshot)

/** The caller is drawn again when the language changes. */
export function usePanel(): Panel {
  const panel = useContext(PanelContext)
  if (!panel) throw new Error('This component was drawn outside the subagent panel. Add it with `addViews`.')
  useStore(panel.language)
  return panel
}

export const useOffline = (): boolean => useStore(usePanel().connected) === false
