import type { SessionProps } from '@dsh-subagent-suite/host/client'
import type { ReactNode } from 'react'
import { useApp, useNames, useTree } from '../app.tsx'
import { type Message, OUTCOMES } from './message.ts'
import { Body, Sender } from './parts.tsx'

export function MessageCard({ sessionId, message }: SessionProps & { message: Message }): ReactNode {
  const { t } = useApp()
  const { purpose, senderId, senderName, outcome, body } = message
  const liveName = useNames(useTree(sessionId))(senderId)
  const name = liveName ?? senderName ?? t('otherSession')
  const kind = t(`purpose.${purpose}`)
  const knownOutcome = OUTCOMES.get(outcome)
  return (
    <article className="sas-message" data-purpose={purpose} aria-label={t('messageFrom', { kind, name })}>
      <div className="sas-card-head">
        <span className="sas-purpose">{kind}</span>
        <span className="sas-from">{t('from')}</span>
        <Sender name={name} id={liveName === undefined ? undefined : senderId} />
      </div>
      {outcome && <p className="sas-outcome">{knownOutcome ? t(knownOutcome) : outcome}</p>}
      {body !== '' && <Body text={body} />}
    </article>
  )
}
