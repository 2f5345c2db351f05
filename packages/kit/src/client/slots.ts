// The places in the panel that a plugin can fill.
import type { Context } from '@deepseek-ai/cordis'
import type { Store } from '@dsh-subagent-suite/host/client'
import type { ComponentType, FunctionComponent } from 'react'
import { callsPathOf, type Provider, type Row, type Tree } from '../common/panel.ts'
import type { Target } from './drafts.ts'
import { PanelContext } from './panel.ts'
import { callHost } from './rpc.ts'
import { addStyles } from './styles.ts'
import type { Localized } from './wording.ts'

export interface TreeProps<T = unknown> {
  /** A new object after each change, so `useLoaded` can take it as its version. */
  tree: Tree
  /** From the plugin's `treeData`. Undefined until it has come. */
  treeData?: T
  /** The session in the chat. */
  currentId: string
  /** Shows a session in the chat, or folds or unfolds a group. */
  open(this: void, id: string): void
  /** Shows one of the plugin's `pages`, or without an id the list. */
  openPage(this: void, pageId?: string, rowId?: string): void
}

export interface RowProps<R = unknown, T = unknown> extends TreeProps<T> {
  row: Row
  /** From the plugin's `rowData`. */
  rowData?: R
}

export interface RowsProps<T = unknown> extends TreeProps<T> {
  /** Those that the user's filters match. */
  rows: Row[]
  /** As many of them as the user has asked to see. */
  shown: Row[]
  /** The groups whose members are among them. */
  unfolded: readonly string[]
}

/** A view that takes the list's place. The toolbar has a button for each, except for one of a `row`. */
export type Page<R = unknown, T = unknown> = { id: string; title: Localized } & (
  | { of: 'tree'; View: ComponentType<TreeProps<T>> }
  | { of: 'rows'; View: ComponentType<RowsProps<T>> }
  | { of: 'row'; View: ComponentType<RowProps<R, T>> }
)

/** Replaces the panel's own count of tokens, once the plugin's `treeData` has come. */
export interface UsageView<T = unknown> {
  tokensOf(this: void, treeData: T): number
  /** Follows the tree's tokens. */
  Total: ComponentType<{ treeData: T }>
  /** Says what the figures cover. */
  Details: ComponentType<{ treeData: T }>
  /** Stands before a row's age. */
  OfRow: ComponentType<{ treeData: T; row: Row }>
}

export interface FactProps<D> {
  /** As it was stored, perhaps by an earlier version of the plugin. */
  data: D
  /** What the parent's model read of it. */
  text: string
  /** Absent if the child's session cannot be opened. */
  childId?: string
  /** The child as it is now. Absent if it has been deleted. */
  row?: Row
}

/** By the key of the fact that each draws. */
export type FactViews = Record<string, FunctionComponent<FactProps<never>>>

export interface SettingsProps {
  providers: Provider[]
  templates: readonly (Target & { id: string; name: string })[]
}

export interface Views<R = unknown, T = unknown> {
  /** The same as in `servePanel`. The views of a tree and its rows are drawn only while that half is loaded. */
  id: string
  /** CSS, as text. */
  styles?: string
  /** Before the row's state. */
  rowBadge?: ComponentType<RowProps<R, T>>
  /** Before Stop and Delete. */
  rowActions?: ComponentType<RowProps<R, T>>
  /** Right under the row's name. */
  rowProgress?: ComponentType<RowProps<R, T>>
  /** Under the row's facts. */
  rowDetails?: ComponentType<RowProps<R, T>>
  /** Under Delete's question. It is drawn for the row, and for each row that would go with it. */
  deleteWarning?: ComponentType<RowProps<R, T>>
  /** In the chat, on the card of the call that started the child. */
  callDetails?: ComponentType<{ row: Row; rowData?: R }>
  /** In the session's header, whether or not the panel is open. */
  header?: ComponentType<Pick<TreeProps, 'tree' | 'currentId'>>
  /** Between the toolbar and the rows. */
  banner?: ComponentType<TreeProps<T>>
  pages?: Page<R, T>[]
  usage?: UsageView<T>
  /** On a result's card, above and below the child's text. A fact with no view is listed with the notes. */
  factsAbove?: FactViews
  factsBelow?: FactViews
  /** A section of the settings. */
  settings?: ComponentType<SettingsProps>
  /** More choices for a template's model. */
  targets?: Store<{ label: Localized; targets: Target[] }>
  /** The names of senders that are no sessions, by the id on their messages. */
  senders?: Record<string, Localized>
  /** How a card says that a child was cut off, by the name of the plugin's budget. */
  limits?: Record<string, Localized>
}

export interface AddedViews extends Views {
  /** Each bundle has its own copy of the kit, so the panel has to fill each one's context. */
  context: typeof PanelContext
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    subagentViews: { add(views: AddedViews): () => void }
  }
}

/** Draws the views whenever the page has the panel, whichever loads first. */
export function addViews<R = never, T = never>(ctx: Context, views: Views<R, T>): void {
  ctx.inject(['subagentViews'], scope => {
    if (views.styles) addStyles(scope, views.styles)
    scope.effect(() => scope.subagentViews.add({ ...(views as unknown as Views), context: PanelContext }))
  })
}

export type Caller<C extends Record<keyof C, (input: never) => unknown>> = <K extends keyof C & string>(
  name: K,
  input: Parameters<C[K]>[0],
) => Promise<ReturnType<C[K]>>

/** Calls the `calls` of a plugin's `servePanel`. `C` has a method for each. */
export const callsOf =
  <C extends Record<keyof C, (input: never) => unknown>>(pluginId: string): Caller<C> =>
  (name, input) =>
    callHost(`${callsPathOf(pluginId)}/${name}`, input as object) as Promise<never>
