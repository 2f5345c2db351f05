// Draws what other plugins have added with `addViews`.
import {
  type AddedViews,
  createStore,
  localize,
  type RowProps,
  type Store,
  type TreeProps,
  type UsageView,
  useStore,
} from '@dsh-subagent-suite/kit/client'
import { Failure } from '@dsh-subagent-suite/kit/primitives'
import { Component, type ComponentType, type ReactNode } from 'react'
import type { Row, Tree, TreeData } from '../protocol.ts'
import { useApp } from './app.tsx'
import type { Place } from './tree/shape.ts'

/** Sorted, so that the page looks the same in whatever order the plugins load. */
export function viewRegistry(): Store<readonly AddedViews[]> & { add(this: void, views: AddedViews): () => void } {
  const all = createStore<readonly AddedViews[]>([])
  return {
    ...all,
    add(views) {
      const others = all.getSnapshot().filter(({ id }) => id !== views.id)
      all.set([...others, views].toSorted((a, b) => a.id.localeCompare(b.id, 'en')))
      return () => all.set(all.getSnapshot().filter(each => each !== views))
    },
  }
}

export const useViews = (): readonly AddedViews[] => useStore(useApp().views)

/** The suite's bundle has the views of every feature, also of one whose row is turned off. */
export const useViewsOf = (tree: Tree): AddedViews[] => useViews().filter(({ id }) => tree.plugins.includes(id))

/** Looks a name up in the `senders` or `limits` of every plugin. */
export function useLabel(kind: 'senders' | 'limits', name = ''): string | undefined {
  const app = useApp()
  const label = useViews().find(views => Object.hasOwn(views[kind] ?? {}, name))?.[kind]?.[name]
  return label && localize(app, label)
}

class Boundary extends Component<{ fallback: ReactNode; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false }
  static getDerivedStateFromError = (): { failed: boolean } => ({ failed: true })
  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children
  }
}

/** Draws one view of a plugin. If it throws, a line takes its place and the rest of the page stays. */
export function Guest<P extends object>(given: { of: AddedViews; View?: ComponentType<P>; props: P }): ReactNode {
  const { of: views, View, props } = given
  const app = useApp()
  if (!View) return null
  return (
    <Boundary fallback={<Failure>{app.t('view.failed', { id: views.id })}</Failure>}>
      <views.context.Provider value={app}>
        <View {...props} />
      </views.context.Provider>
    </Boundary>
  )
}

/** The tree on screen, and what can be done in it. */
export interface View {
  tree: Tree
  treeData?: TreeData
  /** The session in the chat. */
  currentId: string
  now: number
  /** The groups whose members are listed. */
  unfolded: readonly string[]
  /** Shows a session in the chat, or folds or unfolds a group. */
  open(this: void, id: string): void
  showPage(this: void, page: Place['page']): void
}

export const treeProps = ({ tree, treeData, currentId, open, showPage }: View, pluginId: string): TreeProps => ({
  tree,
  treeData: treeData?.[pluginId]?.value,
  currentId,
  open,
  openPage: (id, rowId) => showPage(id === undefined ? undefined : { pluginId, id, rowId }),
})

export const rowProps = (view: View, pluginId: string, row: Row): RowProps => ({
  ...treeProps(view, pluginId),
  row,
  rowData: row.data[pluginId],
})

type RowSlotName = 'rowBadge' | 'rowActions' | 'rowProgress' | 'rowDetails' | 'deleteWarning'

export function RowSlot({ name, row, view }: { name: RowSlotName; row: Row; view: View }): ReactNode {
  return useViewsOf(view.tree).map(
    views =>
      views[name] && <Guest key={views.id} of={views} View={views[name]} props={rowProps(view, views.id, row)} />,
  )
}

/** The plugin that counts a tree's usage in the panel's place, once its figures have come. */
export function useUsage(view: View): (UsageView & { of: AddedViews; treeData: unknown; tokens: number }) | undefined {
  const views = useViewsOf(view.tree).find(({ usage }) => usage)
  const treeData = views && view.treeData?.[views.id]?.value
  if (!views?.usage || treeData === undefined) return undefined
  try {
    return { ...views.usage, of: views, treeData, tokens: views.usage.tokensOf(treeData) }
  } catch (error) {
    console.error(error)
    return undefined
  }
}
