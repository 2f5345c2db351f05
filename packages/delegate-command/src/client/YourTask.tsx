import type { FactProps } from '@dsh-subagent-suite/kit/client'
import type { ReactNode } from 'react'
import type { UserTask } from '../api.ts'
import { useText } from './shared.ts'

/** The chat has no call for a child that the user started, so its result says what it answers. */
export function YourTask({ data }: FactProps<UserTask>): ReactNode {
  const t = useText()
  return (
    <figure className="sas-your-task">
      <figcaption>{t('yourTask')}</figcaption>
      <blockquote tabIndex={0}>{data.task + (data.cut ? '…' : '')}</blockquote>
    </figure>
  )
}
