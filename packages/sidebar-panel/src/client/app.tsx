// What every component can reach.
import type { Dock, SettingsSection, Store, Wording, WritableStore } from '@dsh-subagent-suite/kit/client'
import { type ComponentType, createContext, useContext, useEffect, useMemo, useSyncExternalStore } from 'react'
import type { Card, Tree } from '../protocol.ts'
import type { Cards } from './chat/cards.ts'
import type { Phrase } from './locales/index.ts'
import type { PoolSettings, TemplateSettings } from './settings/drafts.ts'
import type { Edits } from './settings/edits.ts'
import type { Place } from './tree/shape.ts'
import type { Trees } from './tree/trees.ts'

export interface App extends Wording<Phrase> {
  trees: Trees
  cards: Cards
  dock: Dock
  templateSettings: SettingsSection<TemplateSettings>
  poolSettings: SettingsSection<PoolSettings>
  /** Lines for the user, which stay until they are dismissed. */
  notes: WritableStore<readonly string[]>
  /** Why the chat went to another session by itself. */
  moved: WritableStore<string | undefined>
  /** By top session. DSH draws the panel anew for each session. */
  places: Map<string, Place>
  /** Unsaved forms by key, which outlive DSH's settings page. */
  edits: Edits
  givenTitle(this: void, id: string): Store<string | undefined>
  showSession(this: void, id: string): void
  sessionTitle(this: void, id: string): Store<string | undefined>
  currentDirectory(this: void): string | undefined
}

const AppContext = createContext<App | undefined>(undefined)

/** Wraps a component so that it can call `useApp` when DSH draws it in a slot. */
export function within<P extends object>(app: () => App, Component: ComponentType<P>): ComponentType<P> {
  return props => (
    <AppContext.Provider value={app()}>
      <Component {...props} />
    </AppContext.Provider>
  )
}

export const useStore = <T,>(store: Store<T>): T => useSyncExternalStore(store.subscribe, store.getSnapshot)

/** The caller is drawn again when the language changes. */
export function useApp(): App {
  const app = useContext(AppContext)
  if (!app) throw new Error('A component of the subagent panel was drawn without `within`.')
  useStore(app.language)
  return app
}

/** Undefined until the host has answered. */
export function useTree(sessionId: string): Tree | undefined {
  const { trees } = useApp()
  return useStore(useMemo(() => trees.of(sessionId), [trees, sessionId]))
}

export const useOffline = (): boolean => useStore(useApp().trees.connected) === false

/** Undefined until the host has answered, and null if it has no such card or `id` is undefined. */
export function useCard(sessionId: string, id: string | undefined): Card | null | undefined {
  const { cards, trees } = useApp()
  const connected = useStore(trees.connected)
  // A request that failed is made again when the connection returns.
  useEffect(
    () => void (id !== undefined && connected && cards.request(sessionId, id)),
    [cards, sessionId, id, connected],
  )
  return useSyncExternalStore(cards.subscribe, () => (id === undefined ? null : cards.get(sessionId, id)))
}

/** A child's name, or the top session's title. Undefined for a session that is not in the tree. */
export function useNames(tree: Tree | undefined): (id: string) => string | undefined {
  const { t, sessionTitle } = useApp()
  const title = useStore(useMemo(() => sessionTitle(tree?.topId ?? ''), [sessionTitle, tree?.topId]))
  return id => (id === tree?.topId ? (title ?? t('topSession')) : tree?.rows.find(row => row.id === id)?.name)
}
