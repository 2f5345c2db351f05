import type { ReactNode } from 'react'
import type { Place } from '../api.ts'
import { useText } from './phrases.ts'

/** What a child waits for, why it did not start, or whose work it started from. */
export function PlaceInLine({ rowData }: { rowData?: Place }): ReactNode {
  const t = useText()
  if (!rowData) return null
  const { names, waiting, obstacle } = rowData
  if (!obstacle) return <span className="sas-facts sas-after">{t(waiting ? 'waitsFor' : 'after', { names })}</span>
  const values = { ...obstacle, files: 'files' in obstacle ? obstacle.files.join(', ') : '' }
  return (
    <span className="sas-facts sas-after" data-skipped>
      {t('skipped', { reason: t(`why.${obstacle.kind}`, values) })}
    </span>
  )
}
