import type { FactProps } from '@dsh-subagent-suite/kit/client'
import type { ReactNode } from 'react'
import type { Obstacle, Place } from '../api.ts'
import { useText } from './phrases.ts'

function Why({ obstacle }: { obstacle: Obstacle }): ReactNode {
  const t = useText()
  const values = { ...obstacle, files: 'files' in obstacle ? obstacle.files.join(', ') : '' }
  return t('skipped', { reason: t(`why.${obstacle.kind}`, values) })
}

/** What a child waits for, why it did not start, or whose work it started from. */
export function PlaceInLine({ rowData }: { rowData?: Place }): ReactNode {
  const t = useText()
  if (!rowData) return null
  const { names, waiting, obstacle } = rowData
  if (!obstacle) return <span className="sas-facts sas-after">{t(waiting ? 'waitsFor' : 'after', { names })}</span>
  return (
    <span className="sas-facts sas-after" data-skipped>
      <Why obstacle={obstacle} />
    </span>
  )
}

/** On the card of a child that did not start, in place of the English that its parent's model reads. */
export function Skipped({ data }: FactProps<Obstacle>): ReactNode {
  return (
    <p className="sas-aside">
      <Why obstacle={data} />
    </p>
  )
}
