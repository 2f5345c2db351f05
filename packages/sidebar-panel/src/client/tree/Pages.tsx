// Plugins' pages, which take the list's place.
import { type AddedViews, localize, type Page } from '@dsh-subagent-suite/kit/client'
import { Button } from '@dsh-subagent-suite/kit/primitives'
import type { ReactNode } from 'react'
import type { Row, Tree } from '../../protocol.ts'
import { useApp } from '../app.tsx'
import { Guest, rowProps, treeProps, useViewsOf, type View } from '../slots.tsx'
import type { Place } from './shape.ts'

interface AddedPage {
  of: AddedViews
  page: Page
}

export interface OpenPage extends AddedPage {
  row?: Row
}

const usePages = (tree: Tree): AddedPage[] =>
  useViewsOf(tree).flatMap(of => (of.pages ?? []).map(page => ({ of, page })))

/** Undefined for the list, to which the panel returns when a page has lost its plugin or its rows. */
export function useOpenPage(tree: Tree, wanted: Place['page']): OpenPage | undefined {
  const found = usePages(tree).find(({ of, page }) => of.id === wanted?.pluginId && page.id === wanted.id)
  const row = tree.rows.find(({ id }) => id === wanted?.rowId)
  const isEmpty = { tree: false, rows: tree.rows.length === 0, row: !row }
  return found && !isEmpty[found.page.of] ? { ...found, row } : undefined
}

/** The button of the open page leads back to the list. */
export function PageButtons({ view, open }: { view: View; open?: OpenPage }): ReactNode {
  const app = useApp()
  return usePages(view.tree).map(({ of, page }) => {
    const isOpen = page === open?.page
    const isOffered = page.of === 'tree' || (page.of === 'rows' && view.tree.rows.length > 0)
    const toggle = (): void => view.showPage(isOpen ? undefined : { pluginId: of.id, id: page.id })
    return (
      (isOpen || isOffered) && (
        <Button key={`${of.id}/${page.id}`} size="sm" onClick={toggle}>
          {isOpen ? app.t('view.list') : localize(app, page.title)}
        </Button>
      )
    )
  })
}

export function PageBody(props: { open: OpenPage; view: View; rows: Row[]; shown: Row[] }): ReactNode {
  const {
    open: { of, page, row },
    view,
    rows,
    shown,
  } = props
  const key = `${of.id}/${page.id}/${row?.id}`
  if (page.of === 'row') return row && <Guest key={key} of={of} View={page.View} props={rowProps(view, of.id, row)} />
  if (page.of === 'tree') return <Guest key={key} of={of} View={page.View} props={treeProps(view, of.id)} />
  return (
    <Guest
      key={key}
      of={of}
      View={page.View}
      props={{ ...treeProps(view, of.id), rows, shown, unfolded: view.unfolded }}
    />
  )
}
