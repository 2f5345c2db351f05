import type { ChatMessage, SessionProps } from '@dsh-subagent-suite/kit/client'
import type { ReactNode } from 'react'
import { useApp, useCard, useNames, useTree } from '../app.tsx'
import { Body, MissingCard, Result, Sender } from './parts.tsx'
import { outcomePhrase, purposeOf } from './phrases.ts'

/** The sender of the news that a limit was raised. It is no session. */
const RECEIPTS = 'subagent-receipts'

/** The sender and the kind never come from the text, so no text can pass for another's. */
export function MessageCard({ sessionId, message }: SessionProps & { message: ChatMessage }): ReactNode {
  const { t } = useApp()
  const { id, senderId = '', body } = message
  const card = useCard(sessionId, id)
  const tree = useTree(sessionId)
  const liveName = useNames(tree)(senderId)
  const hasSession = liveName !== undefined && !tree?.rows.some(row => row.id === senderId && row.group)
  const link = hasSession ? senderId : undefined
  const name = liveName ?? card?.senderName ?? t(senderId === RECEIPTS ? 'costLimit' : 'otherSession')
  const purpose = purposeOf(card)
  const kind = t(`purpose.${purpose}`)
  const phrase = card && outcomePhrase(card)
  const outcome = phrase ? t(phrase) : card?.outcome
  return (
    <article className="sas-message" data-purpose={purpose} aria-label={t('messageFrom', { kind, name })}>
      <div className="sas-card-head">
        <span className="sas-purpose">{kind}</span>
        <span className="sas-from">{t('from')}</span>
        <Sender name={name} id={link} />
      </div>
      {card === undefined && <MissingCard />}
      {card?.damaged && <p className="sas-outcome">{t('damaged')}</p>}
      {purpose === 'result' ? <Result text={body} outcome={outcome} childId={link} /> : <Body text={body} />}
    </article>
  )
}
