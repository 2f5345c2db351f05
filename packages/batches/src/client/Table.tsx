// A batch's items as a table. The server searches and sorts, so a page holds only the rows that it draws.
import { download, formatTokens, useAction, useBeat, useLoaded, useThrottled } from '@dsh-subagent-suite/kit/client'
import { Button, Failure, More } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useCallback, useEffect, useState } from 'react'
import { type Column, type Kind, KIND_OF, type Line, type Selection, type Table } from '../protocol.ts'
import { formatCost } from './cost.ts'
import { call } from './call.ts'
import { ItemDetails } from './ItemDetails.tsx'
import { useText } from './phrases.ts'

const MORE = 100
const BEAT_MS = 1000
const TYPING_MS = 150
const KINDS: Kind[] = ['answered', 'failed', 'stopped', 'busy', 'unfinished', 'not-run']

interface Props {
  batchId: string
  /** How many rows it starts with. */
  size: number
  selection: Selection
  onSelect(this: void, selection: Selection): void
  /** Changes when the batch does. While the batch works, the table also follows it by itself. */
  version?: unknown
  open(this: void, sessionId: string): void
}

export function ItemTable({ batchId, size, selection, onSelect, version, open }: Props): ReactNode {
  const t = useText()
  const [limit, setLimit] = useState(size)
  const [isBusy, setBusy] = useState(false)
  const asked = useThrottled(selection, TYPING_MS)
  const load = useCallback(() => call('table', { batchId, limit, ...asked }), [batchId, limit, asked])
  const action = useAction()
  const { value: table, failure } = useLoaded(
    load,
    JSON.stringify([version, action.pending, useBeat(isBusy ? BEAT_MS : undefined)]),
  )
  useEffect(() => setBusy(table?.state === 'busy'), [table])
  if (table === null) return <p className="sas-hint">{t('erased')}</p>
  if (!table) return <Failure>{failure}</Failure>

  const { counts, lines, matches, fields } = table
  const total = KINDS.reduce((sum, kind) => sum + (counts[kind] ?? 0), 0)
  const unanswered = total - (counts.answered ?? 0)
  const runAgain = (): void =>
    action.run(() =>
      call('runAgain', { batchId }).catch((error: Error & { code?: string }) => {
        throw error.code === 'limit' || error.code === 'parent-stopped' ? new Error(t(`refused.${error.code}`)) : error
      }),
    )
  const save = (format: 'csv' | 'json'): void =>
    action.run(async () =>
      download(`batch-items.${format}`, await call('exportItems', { batchId, format, ...selection })),
    )
  const heading = (by: Column, label: string): ReactNode => (
    <Heading key={by} by={by} label={label} selection={selection} onSelect={onSelect} />
  )

  return (
    <div className="sas-items">
      <div className="sas-field sas-items-filters">
        <input
          aria-label={t('search')}
          placeholder={t('search')}
          value={selection.query ?? ''}
          onChange={event => onSelect({ ...selection, query: event.target.value })}
        />
        <select
          aria-label={t('filter')}
          value={selection.kind ?? ''}
          onChange={event => onSelect({ ...selection, kind: KINDS.find(kind => kind === event.target.value) })}
        >
          <option value="">{`${t('all')} (${total})`}</option>
          {KINDS.filter(kind => counts[kind] || kind === selection.kind).map(kind => (
            <option key={kind} value={kind}>{`${t(`state.${kind}`)} (${counts[kind] ?? 0})`}</option>
          ))}
        </select>
      </div>
      <div className="sas-buttons">
        {table.state === 'idle' && unanswered > 0 && (
          <Button size="sm" variant="outline" onClick={runAgain}>
            {t(unanswered === counts.failed ? 'again.failed' : 'again.rest', { count: unanswered })}
          </Button>
        )}
        {(['csv', 'json'] as const).map(format => (
          <Button key={format} size="sm" onClick={() => save(format)}>
            {t(matches < total ? 'export.some' : 'export', { format: format.toUpperCase(), count: matches })}
          </Button>
        ))}
      </div>
      <Failure>{action.failure ?? failure}</Failure>
      <div className="sas-items-scroll" role="group" aria-label={t('table')} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {heading('number', '#')}
              {heading('item', t('column.item'))}
              {heading('state', t('column.state'))}
              {fields.length > 0
                ? fields.map(field => heading(`value.${field}`, field))
                : heading('answer', t('column.answer'))}
              {table.hasChecks && heading('check', t('column.check'))}
              {heading('cost', t('column.cost'))}
            </tr>
          </thead>
          <tbody>
            {lines.map(line => (
              <ItemRow key={line.number} batchId={batchId} line={line} table={table} open={open} />
            ))}
          </tbody>
        </table>
      </div>
      <p role="status" className="sas-hint">
        {matches === 0 && t('noMatches')}
      </p>
      <More left={matches - lines.length} onClick={() => setLimit(lines.length + MORE)} />
    </div>
  )
}

function Heading({
  by,
  label,
  selection,
  onSelect,
}: { by: Column; label: string } & Pick<Props, 'selection' | 'onSelect'>): ReactNode {
  const { sort = { by: 'number' } } = selection
  const order = sort.by === by ? (sort.descending ? 'descending' : 'ascending') : undefined
  return (
    <th scope="col" aria-sort={order}>
      <button type="button" onClick={() => onSelect({ ...selection, sort: { by, descending: order === 'ascending' } })}>
        <bdi>{label}</bdi>
      </button>
    </th>
  )
}

const Cell = ({ text, span }: { text: string; span?: number }): ReactNode => (
  <td colSpan={span}>
    <bdi className="sas-excerpt" data-long={text.length > 16 || undefined}>
      {text}
    </bdi>
  </td>
)

function ItemRow({
  batchId,
  line,
  table,
  open,
}: { line: Line; table: Table } & Pick<Props, 'batchId' | 'open'>): ReactNode {
  const t = useText()
  const [isOpen, setOpen] = useState(false)
  const { number, item, state, text, cells, check, cost, tokens } = line
  const answerColumns = Math.max(1, table.fields.length)
  function spent(): string {
    if (cost?.dollars !== undefined) return formatCost(cost.dollars, cost.atLeast)
    return tokens > 0 ? t('tokens', { count: formatTokens(tokens) }) : ''
  }
  return (
    <>
      <tr>
        <th scope="row">
          <button
            type="button"
            aria-label={t('details', { number })}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {number}
          </button>
        </th>
        <Cell text={item} />
        <td data-tone={state === 'needs-user' ? state : KIND_OF[state]}>{t(`state.${state}`)}</td>
        {cells?.map((cell, at) => <Cell key={at} text={cell} />) ?? <Cell text={text} span={answerColumns} />}
        {table.hasChecks && <td data-tone={check}>{check && t(`check.${check}`)}</td>}
        <td>{spent()}</td>
      </tr>
      {isOpen && (
        <tr className="sas-item-details">
          <td colSpan={answerColumns + (table.hasChecks ? 5 : 4)}>
            <ItemDetails batchId={batchId} line={line} open={open} />
          </td>
        </tr>
      )}
    </>
  )
}
