import { type FactProps, formatDollars } from '@dsh-subagent-suite/kit/client'
import type { ReactNode } from 'react'
import { useText } from './phrases.ts'

/** On the card of the message that tells the model to go on. */
export function LimitLifted({ data: { dollars } }: FactProps<{ dollars: number | null }>): ReactNode {
  const t = useText()
  return (
    <p className="sas-aside">
      {dollars === null ? t('cost.removed') : t('cost.raised', { sum: formatDollars(dollars) })}
    </p>
  )
}
