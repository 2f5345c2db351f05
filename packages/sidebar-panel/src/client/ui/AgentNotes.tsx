import type { ReactNode } from 'react'
import { useApp } from '../app.tsx'

/** Text that was worded for the model. It stays folded until the user asks for it. */
export function AgentNotes({ lines = [] }: { lines?: readonly string[] }): ReactNode {
  const { t } = useApp()
  if (lines.length === 0) return null
  return (
    <details className="sas-aside">
      <summary>{t('result.notes')}</summary>
      <div className="sas-verbatim">{lines.join('\n')}</div>
    </details>
  )
}
