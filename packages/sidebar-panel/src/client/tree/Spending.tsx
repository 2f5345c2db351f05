// What a tree has spent, what that figure covers, its limit, and the export.
import { Button } from '@dsh-subagent-suite/kit/primitives'
import type { FormEvent, ReactNode } from 'react'
import type { Cost, TreeTotal } from '../../protocol.ts'
import { type App, useApp } from '../app.tsx'
import { call } from '../call.ts'
import { TextField } from '../settings/fields.tsx'
import { useAction } from '../ui/action.ts'
import { Failure } from '../ui/controls.tsx'
import { usePlace } from './place.ts'
import { formatDollars, formatTokens } from './shape.ts'

const KINDS = ['input', 'output', 'cacheRead', 'cacheWrite'] as const

export const tokensIn = ({ tokens, uncountedTokens }: TreeTotal): number =>
  KINDS.reduce((sum, kind) => sum + tokens[kind], uncountedTokens)

export function costText(t: App['t'], { dollars, atLeast, bases }: Cost): string {
  if (dollars === undefined) return t('cost.unknown')
  const sum = t(atLeast ? 'cost.atLeast' : 'cost.about', { sum: formatDollars(dollars) })
  return [sum, ...(bases ?? []).map(basis => t(`cost.basis.${basis}`))].join(' · ')
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

export function Usage({ total }: { total: TreeTotal }): ReactNode {
  const { t } = useApp()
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

export function LimitWarning({ total }: { total: TreeTotal }): ReactNode {
  const { t } = useApp()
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
  const { t } = useApp()
  const [place, move] = usePlace(topId)
  const typed = place.typedLimit
  const setting = useAction()
  function submit(event: FormEvent): void {
    event.preventDefault()
    setting.run(async () => {
      const sum = /^\$?(\d+\.?\d*|\.\d+)$/.exec(typed.normalize('NFKC').trim())?.[1]
      if (!sum) throw new Error(t('error.notDollars'))
      await call('setLimit', { sessionId: topId, dollars: Number(sum) })
      if (place.typedLimit === typed) move({ typedLimit: '' })
    })
  }
  return (
    <form className="sas-limit-form" onSubmit={submit}>
      <TextField
        label={t('cost.limit')}
        placeholder={limit === undefined ? t('noLimit') : formatDollars(limit)}
        value={typed}
        error={setting.failure}
        onChange={typedLimit => move({ typedLimit })}
      />
      <Button size="sm" variant="outline" type="submit">
        {t('cost.setLimit')}
      </Button>
    </form>
  )
}
