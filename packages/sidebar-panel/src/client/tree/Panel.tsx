import {
  type DockProps,
  explain,
  PanelContext,
  useKeptFocus,
  useLoaded,
  useNow,
  useOffline,
  useStore,
  useThrottled,
} from '@dsh-subagent-suite/kit/client'
import { Button, Failure, Icon, IconButton, More, onEscape } from '@dsh-subagent-suite/kit/primitives'
import { type KeyboardEvent, type ReactNode, useCallback, useLayoutEffect, useMemo, useRef } from 'react'
import type { Problem, Row } from '../../protocol.ts'
import { useApp, useNames, useTree } from '../app.tsx'
import { call } from '../call.ts'
import { Guest, treeProps, useUsage, useViewsOf, type View } from '../slots.tsx'
import { AgentNotes } from '../ui/AgentNotes.tsx'
import { Problems } from '../ui/Problems.tsx'
import { Branches } from './Branches.tsx'
import { DeadLetters } from './DeadLetters.tsx'
import { hasDraft } from './drafts.ts'
import { focusPanel, focusPanelButton, moveBetweenNames } from './focus.ts'
import { PageBody, PageButtons, useOpenPage } from './Pages.tsx'
import { PAGE, usePlace } from './place.ts'
import { ancestryOf, finishedIn, isNarrowed, matching, nest, pageOf, select } from './shape.ts'
import { Summary, Toolbar } from './Toolbar.tsx'

const CLOCK_MS = 20_000
/** Plugins' data and problems cost the host more to work out than the tree does. */
const SLOW_DATA_MS = 1000

const askForProblems = (): Promise<readonly Problem[]> => call('problems', {})

export function Panel({ sessionId, onClose, onLeave }: DockProps): ReactNode {
  const app = useApp()
  const { t, showSession } = app
  const tree = useTree(sessionId)
  const topId = tree?.topId
  // What is told from inside this tree shows only here.
  const inTree = useMemo(
    () => ({ ...app, tell: (...lines: string[]) => lines.forEach(text => app.notes.add({ topId, text })) }),
    [app, topId],
  )
  const ref = useKeptFocus<HTMLElement>()
  function open(id: string): void {
    // After a mouse click, let DSH move the focus to the composer.
    const byKeyboard = document.activeElement?.matches(':focus-visible')
    showSession(id)
    void Promise.resolve(onLeave?.(id)).then(() => byKeyboard && focusPanel('[aria-current]'))
  }
  function close(): void {
    onClose?.()
    focusPanelButton()
  }
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    moveBetweenNames(event)
    if (onClose) onEscape(close)(event)
  }
  return (
    <section ref={ref} className="sas-panel" aria-label={t('title')} tabIndex={-1} onKeyDown={onKeyDown}>
      {onClose && (
        <header className="sas-panel-head">
          <h2>{t('title')}</h2>
          <IconButton icon="CloseOutline" label={t('closePanel')} onClick={close} />
        </header>
      )}
      <Notices topId={topId} />
      <PanelContext.Provider value={inTree}>
        {tree && <Content key={topId} tree={tree} currentId={sessionId} open={open} />}
      </PanelContext.Provider>
    </section>
  )
}

function Notices({ topId }: { topId?: string }): ReactNode {
  const app = useApp()
  const { t, trees } = app
  const offline = useOffline()
  const failure = useStore(trees.failure)
  const notes = useStore(app.notes).filter(note => note.topId === undefined || note.topId === topId)
  return (
    <>
      {offline && (
        <p role="status" className="sas-offline">
          {t('offline')}
        </p>
      )}
      {failure && !offline && (
        <div className="sas-offline sas-banner">
          <Failure>{t('tree.failed', { cause: explain(app, failure) })}</Failure>
          <Button size="sm" variant="outline" onClick={() => trees.reload()}>
            {t('retry')}
          </Button>
        </div>
      )}
      {notes.length > 0 && (
        <div className="sas-notes">
          <div tabIndex={0}>
            <p role="status">{notes.map(({ text }) => text).join('\n')}</p>
            <AgentNotes lines={notes.flatMap(({ forAgent = [] }) => forAgent)} />
          </div>
          <IconButton icon="CloseOutline" label={t('dismiss')} onClick={() => app.notes.dismiss(notes)} />
        </div>
      )}
    </>
  )
}

function Content({ tree, currentId, open }: Pick<View, 'tree' | 'currentId' | 'open'>): ReactNode {
  const { t, templateSettings, givenTitle } = useApp()
  const { topId, rows, tokens } = tree
  const [place, move] = usePlace(topId)
  const settings = useStore(templateSettings)
  const version = useThrottled(
    useMemo(() => [tree, settings], [tree, settings]),
    SLOW_DATA_MS,
  )
  const problems = useLoaded(askForProblems, version)
  const { value: treeData, failure } = useLoaded(
    useCallback(() => call('treeData', { sessionId: topId }), [topId]),
    version,
  )
  const failures = new Set([failure ?? problems.failure, ...Object.values(treeData ?? {}).map(each => each?.failure)])
  const body = useRef<HTMLDivElement>(null)
  // DSH may not have given the panel its size yet, so the place is restored again once the views have their data.
  const hasData = treeData !== undefined
  const restored = useRef(place.scrollTop)
  useLayoutEffect(() => void (restored.current > 0 && body.current?.scrollTo(0, restored.current)), [hasData])

  const { unfolded } = place
  const fold = (id: string): void =>
    move({ unfolded: unfolded.includes(id) ? unfolded.filter(each => each !== id) : [...unfolded, id] })
  const view: View = {
    tree,
    treeData,
    currentId,
    unfolded,
    now: useNow(CLOCK_MS),
    open(id) {
      const row = rows.find(each => each.id === id)
      if (row?.group) fold(id)
      else if (row?.state !== 'archived') open(id)
    },
    showPage: page => move({ page }),
  }
  const isWanted = matching(place, id => givenTitle(id).getSnapshot())
  const isInUse = (id: string): boolean => id === currentId || hasDraft(id)
  const selected = select(rows, isWanted, isNarrowed(place) ? undefined : unfolded)
  const shown = pageOf(selected, place.shown)
  const hasSpent = (useUsage(view)?.tokens ?? 0) > 0 || tokens > 0
  const openPage = useOpenPage(tree, place.page)
  const pageButtons = <PageButtons view={view} open={openPage} />
  return (
    <>
      {(rows.length > 0 || hasSpent) && <Summary view={view} />}
      {rows.length > 0 ? (
        <Toolbar tree={tree} finished={finishedIn(rows, isWanted, isInUse)} place={place} move={move}>
          {pageButtons}
        </Toolbar>
      ) : (
        <div className="sas-buttons">{pageButtons}</div>
      )}
      {useViewsOf(tree).map(views => (
        <Guest key={views.id} of={views} View={views.banner} props={treeProps(view, views.id)} />
      ))}
      <div ref={body} className="sas-panel-body" onScroll={event => (place.scrollTop = event.currentTarget.scrollTop)}>
        <Problems problems={problems.value ?? []} />
        <Failure>{[...failures].filter(Boolean).join(' ')}</Failure>
        <Waiting view={view} />
        <DeadLetters tree={tree} />
        {openPage ? (
          <PageBody open={openPage} view={view} rows={selected} shown={shown} />
        ) : rows.length === 0 ? (
          <Empty hasSpent={hasSpent} />
        ) : (
          <List rows={shown} view={view} />
        )}
        {(!openPage || openPage.page.of === 'rows') && (
          <>
            {selected.length === 0 && rows.some(row => !row.cleared) && <p className="sas-hint">{t('noMatches')}</p>}
            <More left={selected.length - shown.length} onClick={() => move({ shown: place.shown + PAGE })} />
          </>
        )}
      </div>
    </>
  )
}

function List({ rows, view }: { rows: Row[]; view: View }): ReactNode {
  const { topId } = view.tree
  const nameOf = useNames(view.tree)
  const isCurrent = view.currentId === topId
  return (
    <>
      <div className="sas-row sas-top" data-current={isCurrent || undefined}>
        <Icon name="BranchOutline" />
        <button
          type="button"
          className="sas-name"
          aria-current={isCurrent ? 'page' : undefined}
          onClick={() => view.open(topId)}
        >
          <bdi>{nameOf(topId)}</bdi>
        </button>
      </div>
      <Branches branches={nest(rows)} view={view} />
    </>
  )
}

/** Lists the children that wait for the user, because in a long tree their rows may be out of sight. */
function Waiting({ view }: { view: View }): ReactNode {
  const { t } = useApp()
  const { rows } = view.tree
  const waiting = rows.filter(row => row.state === 'needs-user')
  function labelOf(row: Row): string {
    if (!rows.some(other => other !== row && other.name === row.name)) return row.name
    return [...ancestryOf(rows)(row.id).toReversed(), row].map(({ name }) => name).join(' › ')
  }
  return (
    <div role="status">
      {waiting.length > 0 && (
        <div className="sas-waiting">
          <h3>{t('waiting.title')}</h3>
          {waiting.map(row => (
            <button
              key={row.id}
              type="button"
              aria-label={t('answer', { name: labelOf(row) })}
              onClick={() => view.open(row.id)}
            >
              <bdi>{labelOf(row)}</bdi>
            </button>
          ))}
        </div>
      )}
    </div>
  )
}

function Empty({ hasSpent }: { hasSpent: boolean }): ReactNode {
  const { t } = useApp()
  return (
    <div className="sas-empty">
      <Icon name="BranchOutline" size={28} />
      <h3>{t(hasSpent ? 'empty.now' : 'empty.title')}</h3>
      <p>{t('empty.how')}</p>
      <blockquote>{t('empty.example')}</blockquote>
    </div>
  )
}
