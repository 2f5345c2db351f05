// A region beside the chat: a tab of the right sidebar where DSH has one, and otherwise its details column.
import type { Context } from '@deepseek-ai/cordis'
import { type ComponentType, type ReactNode, useEffect } from 'react'
import { PATCHES } from '../patches/index.ts'
import { isBlank } from './sessions.ts'
import { fillSlot, type SessionProps } from './slots.ts'
import { type Store, whenValue } from './store.ts'

export interface DockProps extends SessionProps {
  /** Given where the region must draw its own title and close button. */
  onClose?: () => void
  /** Call it on going to another session. The region goes along, unless it would cover that chat. */
  onLeave?: (sessionId: string) => Promise<void> | void
}

export interface DockOptions {
  id: string
  title(this: void): string
  description(this: void): string
  Body: ComponentType<DockProps>
  /** The region starts closed. `isOpen` is undefined where DSH keeps track of that itself. */
  onToggle(this: void, isOpen: boolean | undefined): void
}

export interface Dock {
  toggle(this: void): void
  /** Call it before the chat goes to another session. If the region was open beside the first, it goes along. */
  follow(this: void, fromId: string, toId: string): void
}

interface RightSidebar {
  sidebarRightTabs: { register(definition: object): () => void }
  sidebarRight: {
    openTab(kind: string): void
    isExpanded(): boolean
    active(): { kind: string } | undefined
    mounted: Store<string | undefined>
  }
}

const COVERS_CHAT = '(width < 768px)'
const COLUMN_STYLE = '[data-subagent-dock] { height: 100% }'

/** DSH gives the column no width in a narrow window. There the chat makes room for it, unless too little would be left. */
const squeezedStyle = (squeezed: string): string => `
${squeezed} [data-subagent-dock] { position: fixed; z-index: 30; inset: 0 0 0 auto; width: min(340px, 100vw); box-shadow: var(--dsw-shadow-lv3) }
@media not ${COVERS_CHAT} { ${squeezed}:has([data-subagent-dock]) { box-sizing: border-box; padding-right: 340px } }`

function addTab(ctx: Context, { id, title, description, Body }: DockOptions): Dock {
  const { sidebarRightTabs, sidebarRight } = ctx as unknown as RightSidebar
  ctx.effect(() => sidebarRightTabs.register({ id, kind: id, title, guide: [{ id, order: 30, title, description }] }))
  // Each session has its own tabs, so the tab is opened again once the other session is drawn.
  async function openIn(sessionId: string): Promise<void> {
    if (matchMedia(COVERS_CHAT).matches) return
    await whenValue(sidebarRight.mounted, mounted => mounted === sessionId)
    await new Promise(requestAnimationFrame)
    sidebarRight.openTab(id)
  }
  let lastDrawnIn: string | undefined
  function Tab({ sessionId }: SessionProps): ReactNode {
    useEffect(() => void (lastDrawnIn = sessionId), [sessionId])
    return <Body sessionId={sessionId} onLeave={openIn} />
  }
  // After a delete, DSH may already show another session. Then `lastDrawnIn` says where the tab was open.
  const isOpenIn = (sessionId: string): boolean =>
    sidebarRight.mounted.getSnapshot() === sessionId
      ? sidebarRight.isExpanded() && sidebarRight.active()?.kind === id
      : lastDrawnIn === sessionId
  fillSlot(ctx, { name: 'sidebar.right.pane.tab', key: id }, Tab)
  return {
    toggle: () => sidebarRight.openTab(id),
    follow: (fromId, toId) => void (isOpenIn(fromId) && openIn(toId)),
  }
}

function occupyColumn(ctx: Context, Body: DockOptions['Body'], close: () => void): () => void {
  const layout = ctx.get('layout')
  const squeezed = PATCHES.collapsedColumn.use(ctx)
  const style = COLUMN_STYLE + (squeezed ? squeezedStyle(squeezed) : '')
  function Column({ sessionId }: SessionProps): ReactNode {
    // DSH closes the column at every change of session, and has none beside a new one.
    useEffect(() => (isBlank(ctx, sessionId) ? close() : layout?.openDetails()), [sessionId])
    return (
      <div data-subagent-dock>
        <style>{style}</style>
        <Body
          sessionId={sessionId}
          onClose={close}
          onLeave={() => (matchMedia(COVERS_CHAT).matches ? close() : undefined)}
        />
      </div>
    )
  }
  layout?.openDetails()
  const vacate = fillSlot(ctx, { name: 'details', priority: -1 }, Column)
  return () => {
    vacate()
    layout?.closeDetails()
  }
}

export function addDock(ctx: Context, options: DockOptions): Dock {
  let tab: Dock | undefined
  let vacate: (() => void) | undefined

  function close(): void {
    vacate?.()
    vacate = undefined
    options.onToggle(false)
  }

  ctx.effect(() => close)
  ctx.inject(['sidebarRightTabs', 'sidebarRight'], scope => {
    scope.effect(() => {
      tab = addTab(scope, options)
      options.onToggle(undefined)
      return () => (tab = undefined)
    })
  })
  return {
    follow: (fromId, toId) => tab?.follow(fromId, toId),
    toggle() {
      if (tab) return tab.toggle()
      if (vacate) return close()
      vacate = occupyColumn(ctx, options.Body, close)
      options.onToggle(true)
    },
  }
}
