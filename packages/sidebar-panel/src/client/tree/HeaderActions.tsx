import { type SessionProps, useOffline, useStore } from '@dsh-subagent-suite/kit/client'
import { Icon, IconButton, StateDot } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useEffect, useRef } from 'react'
import type { Calls, Tree } from '../../protocol.ts'
import { useApp, useNames, useTree } from '../app.tsx'
import { call } from '../call.ts'
import { Guest, useViews } from '../slots.tsx'
import { type InputProps, MarkDraft } from './drafts.ts'
import { focusPanel, PANEL_BUTTON_ID } from './focus.ts'
import { canOpen, sessionsAbove } from './shape.ts'

const NOTICE_MS = 12_000

export function PanelButton({ sessionId }: SessionProps): ReactNode {
  const { t, dock, isDockOpen, trees } = useApp()
  const isOpen = useStore(isDockOpen)
  const tree = useTree(sessionId)
  const { rows = [], deadLetters = [] } = tree ?? {}
  const offline = useOffline()
  const isStale = useStore(trees.failure) !== undefined || offline
  const waiting = rows.filter(row => row.state === 'needs-user')
  function toggle(): void {
    dock.toggle()
    if (isOpen !== true) focusPanel()
  }
  return (
    <button
      type="button"
      id={PANEL_BUTTON_ID}
      className="sas-chip"
      aria-expanded={isOpen}
      title={waiting.map(row => row.name).join('\n') || undefined}
      onClick={toggle}
    >
      {!isStale && waiting.length === 0 && rows.some(row => row.busy) ? (
        <span className="sas-dot">
          <StateDot state="ongoing" />
        </span>
      ) : (
        <Icon name="BranchOutline" />
      )}
      <span className="sas-chip-label">{t('title')}</span>{' '}
      <span className="sas-count">{tree ? rows.filter(row => !row.cleared).length : '…'}</span>{' '}
      {isStale && (
        <span className="sas-chip-alert" data-tone="ended">
          {t('outOfDate')}
        </span>
      )}{' '}
      {waiting.length > 0 && (
        <span className="sas-chip-alert" data-tone="needs-user">
          {t(waiting.length === 1 ? 'waiting.one' : 'waiting.many', { count: waiting.length })}
        </span>
      )}{' '}
      {deadLetters.length > 0 && (
        <span className="sas-chip-alert" data-tone="ended">
          {t('undelivered', { count: deadLetters.length })}
        </span>
      )}
    </button>
  )
}

/** DSH leaves a deleted or archived session for a blank page, or stays on it. Either way, the chat goes on to its parent. */
function useLeaveWhenDeleted(tree: Tree | undefined, childId: string): void {
  const { t, dock, moved, trees, showSession } = useApp()
  const name = tree?.rows.find(row => row.id === childId && canOpen(row))?.name
  const above = useRef<string[]>([])
  if (tree && name !== undefined) above.current = sessionsAbove(tree, childId)
  useEffect(() => {
    if (name === undefined) return undefined
    const known = above
    function leave(to: ReturnType<Calls['survivor']>): void {
      if (to === null) return
      dock.follow(childId, to.id)
      showSession(to.id)
      moved.set(t(`moved.${to.why}`, { name: name ?? '' }))
    }
    // This runs when the row goes, and when the chat does.
    return () => {
      if (trees.connected.getSnapshot()) call('survivor', { childId, above: known.current }).then(leave, console.warn)
    }
  }, [childId, name, t, dock, moved, trees, showSession])
}

function Moved(): ReactNode {
  const { t, moved } = useApp()
  const text = useStore(moved)
  useEffect(() => {
    const timer = setTimeout(() => moved.set(undefined), NOTICE_MS)
    return () => clearTimeout(timer)
  }, [moved, text])
  return (
    text && (
      <span className="sas-toast" role="status">
        <bdi>{text}</bdi>
        <IconButton icon="CloseOutline" label={t('dismiss')} onClick={() => moved.set(undefined)} />
      </span>
    )
  )
}

export function ParentLink({ sessionId, useInput }: SessionProps & InputProps): ReactNode {
  const tree = useTree(sessionId)
  useLeaveWhenDeleted(tree, sessionId)
  // A child that is open in any tab is in use, so it is not cleared.
  const row = tree?.rows.find(({ id }) => id === sessionId)
  const isCleared = row?.cleared
  useEffect(() => void (isCleared && call('keep', { childId: sessionId }).catch(console.warn)), [isCleared, sessionId])
  return (
    <>
      {tree && row && <Back tree={tree} sessionId={sessionId} />}
      {row && useInput && <MarkDraft childId={sessionId} useInput={useInput} />}
      <Moved />
    </>
  )
}

function Back({ tree, sessionId }: SessionProps & { tree: Tree }): ReactNode {
  const { t, dock, showSession } = useApp()
  const nameOf = useNames(tree)
  const [parentId = tree.topId] = sessionsAbove(tree, sessionId)
  const name = nameOf(parentId) ?? ''
  const label = t('backTo', { name })
  return (
    <button
      type="button"
      className="sas-chip sas-back"
      aria-label={label}
      title={label}
      onClick={() => (dock.follow(sessionId, parentId), showSession(parentId))}
    >
      <Icon name="ChevronLeftOutline" />
      <bdi className="sas-clip">{name}</bdi>
    </button>
  )
}

export function HeaderViews({ sessionId: currentId }: SessionProps): ReactNode {
  const tree = useTree(currentId)
  return useViews().map(
    views =>
      tree?.plugins.includes(views.id) && (
        <Guest key={views.id} of={views} View={views.header} props={{ tree, currentId }} />
      ),
  )
}
