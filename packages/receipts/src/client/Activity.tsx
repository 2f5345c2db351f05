// What a busy child is doing.
import { formatDuration, type RowProps, useNow, useOffline } from '@dsh-subagent-suite/kit/client'
import type { ReactNode } from 'react'
import type { LiveActivity } from '../api.ts'
import { useText } from './phrases.ts'

const SILENT_MS = 3 * 60_000

export function Activity({ row, rowData }: RowProps<LiveActivity>): ReactNode {
  return rowData && row.state === 'working' && <Doing {...rowData} />
}

function Doing({ tool, subject, since }: LiveActivity): ReactNode {
  const t = useText()
  const elapsed = useNow(1000) - since
  const isSilent = elapsed >= SILENT_MS
  const text = tool ? [tool, subject].filter(Boolean).join(': ') : t('activity.thinking')
  if (useOffline()) return null
  return (
    <span className="sas-facts sas-activity" data-silent={isSilent || undefined}>
      <bdi className="sas-clip">{text}</bdi>
      <span>{isSilent ? t('activity.silent', { time: formatDuration(elapsed) }) : formatDuration(elapsed)}</span>
    </span>
  )
}
