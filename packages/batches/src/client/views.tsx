// A batch in the panel and in the chat.
import { type FactProps, type Row, type RowProps, usePanel } from '@dsh-subagent-suite/kit/client'
import { type ReactNode, useState } from 'react'
import type { BatchFact } from '../api.ts'
import type { Selection } from '../protocol.ts'
import { useText } from './phrases.ts'
import { Ranking } from './Ranking.tsx'
import { ItemTable } from './Table.tsx'

export const TABLE_PAGE = 'table'
const ROWS_IN_PANEL = 100
const ROWS_ON_CARD = 10

/** By batch. DSH draws the panel anew for each session, as when an item's is opened. */
const selections = new Map<string, Selection>()

export function Progress({ row: { group } }: { row: Row }): ReactNode {
  const t = useText()
  if (group?.option !== 'items') return null
  const { total, done, failed } = group
  const text = t(failed > 0 ? 'batch.failed' : 'batch.done', { done, total, failed })
  return (
    <span className="sas-facts sas-progress">
      <progress aria-label={text} max={total || 1} value={done} />
      <span>{text}</span>
    </span>
  )
}

export function TableLinks({ row: { id, group }, openPage }: RowProps): ReactNode {
  const t = useText()
  if (group?.option !== 'items') return null
  function show(selection: Selection): void {
    selections.set(id, selection)
    openPage(TABLE_PAGE, id)
  }
  return (
    <span className="sas-table-links">
      <button type="button" onClick={() => show({})}>
        {t('openTable')}
      </button>
      {group.failed > 0 && (
        <button type="button" data-tone="failed" onClick={() => show({ kind: 'failed' })}>
          {t('showFailed', { count: group.failed })}
        </button>
      )}
    </span>
  )
}

/** The button that opened the page has gone with the list, so the page takes the focus. */
const takeFocus = (heading: HTMLElement | null): void => heading?.focus()

export function TablePage({ row, open }: RowProps): ReactNode {
  const [selection, setSelection] = useState(selections.get(row.id) ?? {})
  function select(next: Selection): void {
    selections.set(row.id, next)
    setSelection(next)
  }
  return (
    <div className="sas-batch-page">
      <h3 ref={takeFocus} tabIndex={-1}>
        <bdi>{row.name}</bdi>
      </h3>
      <Progress row={row} />
      <ItemTable
        batchId={row.id}
        size={ROWS_IN_PANEL}
        selection={selection}
        onSelect={select}
        version={row.state}
        open={open}
      />
    </div>
  )
}

/** On the card of a batch's result: how the items had ended by then, and the table as it is now. */
export function ResultCard({ data, row }: FactProps<BatchFact>): ReactNode {
  const t = useText()
  const { showSession } = usePanel()
  const [selection, setSelection] = useState<Selection>({})
  const { answered, total, path, stoppedEarly, ranking } = data
  const others = (['failed', 'stopped', 'unfinished', 'notRun'] as const).filter(kind => data[kind])
  const counts = [t('answered', { count: answered, total }), ...others.map(kind => t(kind, { count: data[kind] ?? 0 }))]
  // The results file is in the folder that is named after the batch.
  const batchId = path.split(/[/\\]/).at(-2) ?? ''
  return (
    <div className="sas-batch">
      <p>{counts.join(' · ')}</p>
      {stoppedEarly && (
        <p className="sas-outcome" title={stoppedEarly}>
          {t('stoppedEarly')}
        </p>
      )}
      {ranking && <Ranking attempts={ranking} />}
      <ItemTable
        batchId={batchId}
        size={ROWS_ON_CARD}
        selection={selection}
        onSelect={setSelection}
        version={row?.state}
        open={showSession}
      />
    </div>
  )
}

export function Rerun({ data }: FactProps<{ name: string }>): ReactNode {
  return <p className="sas-aside">{useText()('ranAgain', data)}</p>
}
