// What every component can reach.
import {
  type AddedViews,
  type Dock,
  type Panel,
  PanelContext,
  type SettingsSection,
  type Store,
  usePanel,
  useStore,
  type Wording,
  type WritableStore,
} from '@dsh-subagent-suite/kit/client'
import { type ComponentType, useEffect, useMemo, useSyncExternalStore } from 'react'
import type { Card, Tree } from '../protocol.ts'
import type { Cards } from './chat/cards.ts'
import type { Phrase } from './locales/index.ts'
import type { TemplateSettings } from './settings/drafts.ts'
import type { Notes } from './tree/notes.ts'
import type { Place } from './tree/shape.ts'
import type { Trees } from './tree/trees.ts'

export interface App extends Panel, Wording<Phrase> {
  /** What other plugins draw, in the order of their ids. */
  views: Store<readonly AddedViews[]>
  trees: Trees
  cards: Cards
  dock: Dock
  /** Undefined where DSH keeps track of that itself. */
  isDockOpen: Store<boolean | undefined>
  templateSettings: SettingsSection<TemplateSettings>
  notes: Notes
  /** Why the chat went to another session by itself. */
  moved: WritableStore<string | undefined>
  /** By top session. DSH draws the panel anew for each session. */
  places: Map<string, Place>
  givenTitle(this: void, id: string): Store<string | undefined>
  sessionTitle(this: void, id: string): Store<string | undefined>
  currentDirectory(this: void): string | undefined
}

/** Wraps a component so that it can call `useApp` when DSH draws it in a slot. */
export function within<P extends object>(app: () => App, Component: ComponentType<P>): ComponentType<P> {
  return props => (
    <PanelContext.Provider value={app()}>
      <Component {...props} />
    </PanelContext.Provider>
  )
}

/** The caller is drawn again when the language changes. */
export const useApp = (): App => usePanel() as App

/** Undefined until the host has answered. */
export function useTree(sessionId: string): Tree | undefined {
  const { trees } = useApp()
  return useStore(useMemo(() => trees.of(sessionId), [trees, sessionId]))
}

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
