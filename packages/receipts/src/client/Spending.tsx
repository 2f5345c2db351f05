// What a tree has spent, what that figure covers, its limit, and the export.
import {
  download,
  formatDollars,
  formatTokens,
  type Row,
  type TreeProps,
  useAction,
} from '@dsh-subagent-suite/kit/client'
import { Button, Failure, TextField } from '@dsh-subagent-suite/kit/primitives'
import { type FormEvent, type ReactNode, useState } from 'react'
import type { Cost, TreeTotal } from '../api.ts'
import type { TreeSpending } from '../protocol.ts'
import { call } from './call.ts'
import { parseDollars } from './dollars.ts'
import { useText } from './phrases.ts'

const KINDS = ['input', 'output', 'cacheRead', 'cacheWrite'] as const

/** Limits that were typed and not set yet, by top session. DSH draws the panel anew for each session. */
const typedLimits = new Map<string, string>()

export const tokensIn = ({ total: { tokens, uncountedTokens } }: TreeSpending): number =>
  KINDS.reduce((sum, kind) => sum + tokens[kind], uncountedTokens)

export function costText(t: ReturnType<typeof useText>, { dollars, atLeast, bases }: Cost): string {
  if (dollars === undefined) return t('cost.unknown')
  const sum = t(atLeast ? 'cost.atLeast' : 'cost.about', { sum: formatDollars(dollars) })
  return [sum, ...(bases ?? []).map(basis => t(`cost.basis.${basis}`))].join(' · ')
}

export function Total({ treeData }: { treeData: TreeSpending }): ReactNode {
  return <strong>{costText(useText(), treeData.total.cost)}</strong>
}

export function OfRow({ row, treeData }: { row: Row; treeData: TreeSpending }): ReactNode {
  const t = useText()
  const share = treeData.shares[row.id]
  // The row's own count comes sooner, but a log misses some requests that the cost covers.
  const tokens = row.group ? share?.tokens : Math.max(row.tokens, share?.tokens ?? 0)
  const spent = [
    ...(tokens === undefined ? [] : [t('tokens', { count: formatTokens(tokens) })]),
    ...(share?.tokens ? [costText(t, share.cost)] : []),
  ]
  return spent.map(text => `${text} · `).join('')
}

export function Details({ treeData: { total } }: { treeData: TreeSpending }): ReactNode {
  const t = useText()
  const exporting = useAction()
  const { topId: sessionId, models, uncountedTokens, limitState } = total
  const save = (format: 'csv' | 'json'): void =>
    exporting.run(async () =>
      download(`subagent-receipts.${format}`, await call('exportReceipts', { sessionId, format })),
    )
  return (
    <details className="sas-usage">
      <summary>{t('usage.covers')}</summary>
      <p>{t('usage.detail')}</p>
      {models.map(usage => (
        <p key={`${usage.provider}/${usage.model}`}>
          <strong>
            <bdi>{usage.model}</bdi> ·{' '}
            {costText(t, { dollars: usage.dollars, atLeast: false, bases: usage.basis && [usage.basis] })}
          </strong>
          {KINDS.map(kind => t(`usage.${kind}`, { count: formatTokens(usage[kind]) })).join(' · ')}
        </p>
      ))}
      {uncountedTokens > 0 && <p>{t('usage.uncounted', { count: formatTokens(uncountedTokens) })}</p>}
      {(limitState ?? 'below') === 'below' && <LimitForm total={total} />}
      <div className="sas-buttons">
        {(['csv', 'json'] as const).map(format => (
          <Button key={format} size="sm" variant="outline" onClick={() => save(format)}>
            {t('usage.export', { format: format.toUpperCase() })}
          </Button>
        ))}
      </div>
      <Failure>{exporting.failure}</Failure>
    </details>
  )
}

export function LimitWarning({ treeData }: TreeProps<TreeSpending>): ReactNode {
  const t = useText()
  if (!treeData) return null
  const { total } = treeData
  const { limit = 0, limitState } = total
  if (limitState !== 'near' && limitState !== 'spent') return null
  return (
    <div className="sas-limit" data-state={limitState}>
      <p role="status">{t(`cost.${limitState}`, { sum: formatDollars(limit) })}</p>
      <LimitForm total={total} />
    </div>
  )
}

function LimitForm({ total: { topId, limit } }: { total: TreeTotal }): ReactNode {
  const t = useText()
  const [, redraw] = useState<object>()
  const typed = typedLimits.get(topId) ?? ''
  const setting = useAction()
  function type(text: string): void {
    typedLimits.set(topId, text)
    redraw({})
  }
  function submit(event: FormEvent): void {
    event.preventDefault()
    setting.run(async () => {
      const dollars = parseDollars(typed)
      if (dollars === undefined) throw new Error(t('error.notDollars'))
      await call('setLimit', { sessionId: topId, dollars })
      if (typedLimits.get(topId) === typed) type('')
    })
  }
  const remove = (): void => setting.run(() => call('setLimit', { sessionId: topId, dollars: null }))
  return (
    <form className="sas-limit-form" onSubmit={submit}>
      <TextField
        label={t('cost.limit')}
        placeholder={limit === undefined ? t('noLimit') : formatDollars(limit)}
        value={typed}
        error={setting.failure}
        onChange={type}
      />
      <Button size="sm" variant="outline" type="submit">
        {t('cost.setLimit')}
      </Button>
      {limit !== undefined && (
        <Button size="sm" variant="outline" onClick={remove}>
          {t('cost.removeLimit')}
        </Button>
      )}
    </form>
  )
}
