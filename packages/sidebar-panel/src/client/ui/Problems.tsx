import { More } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useState } from 'react'
import type { Problem } from '../../protocol.ts'
import { useApp } from '../app.tsx'

const FIRST_SHOWN = 3

export function Problems({ problems }: { problems: readonly Problem[] }): ReactNode {
  const { t } = useApp()
  const [shown, setShown] = useState(FIRST_SHOWN)
  if (problems.length === 0) return null
  return (
    <details className="sas-problems" open>
      <summary>{t('problems', { count: problems.length })}</summary>
      <ul>
        {problems.slice(0, shown).map(({ location, message }, at) => (
          <li key={at}>
            <p className="sas-hint sas-code">{location}</p>
            <p className="sas-failure">{message}</p>
          </li>
        ))}
      </ul>
      <More left={problems.length - shown} onClick={() => setShown(shown * 10)} />
    </details>
  )
}
