// The totals and controls above the tree.
import { formatTokens, useAction } from '@dsh-subagent-suite/kit/client'
import { Button, Confirm, Failure, Icon, useDisclosure } from '@dsh-subagent-suite/kit/primitives'
import type { ReactNode } from 'react'
import type { Row, Tree } from '../../protocol.ts'
import { useApp } from '../app.tsx'
import { call } from '../call.ts'
import { Guest, useUsage, type View } from '../slots.tsx'
import { focusPanel } from './focus.ts'
import { PAGE } from './place.ts'
import { type Filter, FILTERS, type Place } from './shape.ts'

/** A request's body is limited to 64 KB. */
const IDS_PER_CALL = 500

export function Summary({ view }: { view: View }): ReactNode {
  const { t } = useApp()
  const { tree } = view
  const usage = useUsage(view)
  const stopping = useAction()
  const stoppable = tree.topBusy || tree.rows.some(row => row.stoppable)
  const sessions = tree.rows.filter(row => !row.cleared && !row.group)
  const working = sessions.filter(row => row.state === 'working' || row.state === 'asking').length
  const tokens = usage?.tokens ?? tree.tokens
  function stopAll(): void {
    stopping.run(() => call('stopAll', { sessionId: tree.topId }))
    focusPanel()
  }
  return (
    <div className="sas-summary">
      <p>
        <span role="status">
          <strong>{working}</strong> {t('summary.working', { total: sessions.length })}
        </span>
        <span title={tokens.toLocaleString('en')}>
          <strong>{formatTokens(tokens)}</strong> {t('summary.tokens')}
        </span>
        {usage && <Guest of={usage.of} View={usage.Total} props={{ treeData: usage.treeData }} />}
      </p>
      <Button
        size="sm"
        variant="outline"
        disabled={!stoppable}
        icon={<Icon name="StopFill" size={10} />}
        onClick={stopAll}
      >
        {t('stopAll')}
      </Button>
      {usage ? (
        <Guest of={usage.of} View={usage.Details} props={{ treeData: usage.treeData }} />
      ) : (
        <p className="sas-usage">{t('usage.ownOnly')}</p>
      )}
      <Failure>{stoppable ? stopping.failure : undefined}</Failure>
    </div>
  )
}

interface Props {
  tree: Tree
  /** What "Clear finished" would take. */
  finished: Row[]
  place: Place
  move: (change: Partial<Place>) => void
  /** More buttons. */
  children: ReactNode
}

export function Toolbar({ tree, finished, place, move, children }: Props): ReactNode {
  const { t } = useApp()
  const confirming = useDisclosure()
  const action = useAction()
  const cleared = tree.rows.filter(row => row.cleared).length
  const sessionId = tree.topId
  async function clear(): Promise<void> {
    // Children go before their parents, which would otherwise be kept for them.
    const ids = finished.map(({ id }) => id).toReversed()
    while (ids.length > 0) await call('clear', { sessionId, ids: ids.splice(0, IDS_PER_CALL) })
  }
  return (
    <div className="sas-toolbar">
      <div className="sas-field sas-filters">
        <input
          aria-label={t('filter.name')}
          placeholder={t('filter.name')}
          value={place.query}
          onChange={event => move({ query: event.target.value, shown: PAGE })}
        />
        <select
          aria-label={t('filter.state')}
          value={place.filter}
          onChange={event => move({ filter: event.target.value as Filter, shown: PAGE })}
        >
          {(Object.keys(FILTERS) as Filter[]).map(filter => (
            <option key={filter} value={filter}>
              {t(`filter.${filter}`)}
            </option>
          ))}
        </select>
      </div>
      <div className="sas-buttons">
        {children}
        <Button size="sm" disabled={finished.length === 0} onClick={confirming.open}>
          {t('clear')}
        </Button>
      </div>
      {confirming.isOpen && (
        <Confirm
          question={t('confirm.clear', { count: finished.length })}
          verb={t('clear.verb')}
          onConfirm={() => (confirming.close(), action.run(clear), focusPanel())}
          onCancel={confirming.close}
        />
      )}
      {cleared > 0 && (
        <div className="sas-banner">
          <p role="status">{t('clear.done', { count: cleared })}</p>
          <Button size="sm" variant="outline" onClick={() => action.run(() => call('undoClear', { sessionId }))}>
            {t('undo')}
          </Button>
        </div>
      )}
      <Failure>{action.failure}</Failure>
    </div>
  )
}
