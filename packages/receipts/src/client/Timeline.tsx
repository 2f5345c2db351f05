// A bar for each child, on one axis of time.
import { formatDuration, type RowsProps, useNow, useOffline } from '@dsh-subagent-suite/kit/client'
import type { ReactNode } from 'react'
import type { Span } from '../api.ts'
import type { TreeSpending } from '../protocol.ts'
import { axisOf } from './axis.ts'
import { useText } from './phrases.ts'
import { costText } from './Spending.tsx'

const PHASES = ['queued', 'working', 'waiting'] as const

function highest<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  const [first, second] = items.toSorted((a, b) => measure(b) - measure(a))
  return first && second && measure(first) > measure(second) ? first : undefined
}

export function Timeline({ rows, shown, treeData, currentId, unfolded, open }: RowsProps<TreeSpending>): ReactNode {
  const t = useText()
  const now = useNow(!useOffline() && rows.some(row => row.busy) ? 1000 : undefined)
  const lengthOf = ({ from, to = now }: Span): number => to - from
  const bars = rows.map(row => {
    const share = treeData?.shares[row.id]
    const [spans, cost] = [share?.spans ?? [], share?.tokens ? share.cost : undefined]
    const times = PHASES.map(phase => spans.reduce((sum, span) => sum + (span.phase === phase ? lengthOf(span) : 0), 0))
    return { row, spans, cost, times, ms: times.slice(1).reduce((a, b) => a + b) }
  })
  const { length, placeOf } = axisOf(
    bars.flatMap(bar => bar.spans),
    now,
  )
  const percent = (ms: number): string => `${(100 * ms) / (length || 1)}%`
  const slowest = highest(bars, bar => bar.ms)
  const costliest = highest(bars, bar => bar.cost?.dollars ?? 0)
  const drawn = new Set([...shown, slowest?.row, costliest?.row])
  const drawnBars = bars.filter(bar => drawn.has(bar.row))
  return (
    <div className="sas-timeline">
      <p className="sas-legend">
        {PHASES.map(phase => (
          <span key={phase}>
            <i data-phase={phase} /> {t(`phase.${phase}`)}
          </span>
        ))}
        <span>{t('timeline.length', { time: formatDuration(length) })}</span>
      </p>
      <ul>
        {drawnBars.map(bar => {
          const { row, spans, cost, times, ms } = bar
          const described = PHASES.map((phase, at) => `${t(`phase.${phase}`)} ${formatDuration(times[at] ?? 0)}`).join(
            ', ',
          )
          return (
            <li key={row.id} className="sas-row" data-current={row.id === currentId || undefined}>
              <button
                type="button"
                className="sas-name"
                title={described}
                aria-current={row.id === currentId ? 'page' : undefined}
                aria-expanded={row.group && unfolded.includes(row.id)}
                onClick={() => open(row.id)}
              >
                <bdi>{row.name}</bdi>
              </button>
              <span className="sas-facts">
                {bar === slowest && <b>{t('timeline.slowest')}</b>}
                {bar === costliest && <b>{t('timeline.costliest')}</b>}
                {[formatDuration(ms), cost && costText(t, cost)].filter(Boolean).join(' · ')}
              </span>
              <span className="sas-track" role="img" aria-label={described}>
                {spans.map((span, at) => (
                  <i
                    key={at}
                    data-phase={span.phase}
                    style={{ left: percent(placeOf(span)), width: percent(lengthOf(span)) }}
                  />
                ))}
              </span>
            </li>
          )
        })}
      </ul>
    </div>
  )
}
