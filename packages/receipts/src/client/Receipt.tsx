// The receipt on a result's card. It opens to the commands and the files.
import { type FactProps, formatDuration, formatTokens } from '@dsh-subagent-suite/kit/client'
import type { ReactNode } from 'react'
import type { CommandRun, ReceiptFact } from '../api.ts'
import { hasFailed } from '../commands.ts'
import { sumOf } from '../entries.ts'
import { useText } from './phrases.ts'
import { costText } from './Spending.tsx'

export function Receipt({ data }: FactProps<ReceiptFact>): ReactNode {
  const t = useText()
  const { ms, steps, tokens, cost, files, commands } = data
  const counted = (what: 'steps' | 'files' | 'commands', count: number): string =>
    t(count === 1 ? `receipt.${what}.one` : `receipt.${what}`, { count })
  const parts = [
    formatDuration(ms),
    counted('steps', steps),
    t('tokens', { count: formatTokens(sumOf(tokens)) }),
    costText(t, cost),
    files.total > 0 && counted('files', files.total),
    commands.total > 0 ? counted('commands', commands.total) : t('receipt.commands.none'),
  ]
  const line = (
    <>
      {t('receipt', { parts: parts.filter(Boolean).join(' · ') })}
      {commands.failed > 0 && <span data-failed> · {t('receipt.failed', { count: commands.failed })}</span>}
    </>
  )
  const listed = files.listed.length + commands.listed.length
  if (listed === 0) return <p className="sas-aside sas-receipt">{line}</p>
  const endOf = ({ end }: CommandRun): string =>
    typeof end === 'number' ? t('end.exit', { code: end }) : t(`end.${end ?? 'unseen'}`)
  const more = files.total + commands.total - listed
  return (
    <details className="sas-aside sas-receipt">
      <summary>{line}</summary>
      <ul>
        {commands.listed.map((run, at) => (
          <li key={at} data-failed={hasFailed(run) || undefined}>
            <code>{run.command}</code> ({endOf(run)})
          </li>
        ))}
        {files.listed.map(file => (
          <li key={file}>
            <bdi>{file}</bdi>
          </li>
        ))}
        {more > 0 && <li>{t('receipt.more', { count: more })}</li>}
      </ul>
    </details>
  )
}
