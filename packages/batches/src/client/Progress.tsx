import type { FactProps, Row } from '@dsh-subagent-suite/kit/client'
import type { ReactNode } from 'react'
import type { BatchFact } from '../api.ts'
import { useText } from './phrases.ts'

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

/** How the items ended, on the card of a batch's result. */
export function Counts({ data }: FactProps<BatchFact>): ReactNode {
  const t = useText()
  const { answered, total, path, stoppedEarly } = data
  const others = (['failed', 'unfinished', 'notRun'] as const).filter(kind => data[kind] > 0)
  const counts = [t('answered', { count: answered, total }), ...others.map(kind => t(kind, { count: data[kind] }))]
  return (
    <>
      <div className="sas-body">
        <div>{counts.join(' · ')}</div>
      </div>
      {stoppedEarly && <p className="sas-outcome">{t('stoppedEarly', { reason: stoppedEarly })}</p>}
      <p className="sas-aside">{t('allResults', { path })}</p>
    </>
  )
}
