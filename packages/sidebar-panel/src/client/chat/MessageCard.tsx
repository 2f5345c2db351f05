import type { ChatMessage, SessionProps } from '@dsh-subagent-suite/kit/client'
import type { ReactNode } from 'react'
import { useApp, useCard, useNames, useTree } from '../app.tsx'
import { useLabel } from '../slots.tsx'
import { Body, MissingCard, Sender } from './parts.tsx'
import { purposeOf } from './phrases.ts'
import { Result } from './Result.tsx'

/** The sender and the kind never come from the text, so no text can pass for another's. */
export function MessageCard({ sessionId, message }: SessionProps & { message: ChatMessage }): ReactNode {
  const { t } = useApp()
  const { id, senderId = '', body } = message
  const card = useCard(sessionId, id)
  const tree = useTree(sessionId)
  const liveName = useNames(tree)(senderId)
  const hasSession = liveName !== undefined && !tree?.rows.some(row => row.id === senderId && row.group)
  const link = hasSession ? senderId : undefined
  const pluginName = useLabel('senders', senderId)
  const name = liveName ?? card?.senderName ?? pluginName ?? t('otherSession')
  const purpose = purposeOf(card)
  const kind = t(`purpose.${purpose}`)
  return (
    <article className="sas-message" data-purpose={purpose} aria-label={t('messageFrom', { kind, name })}>
      <div className="sas-card-head">
        <span className="sas-purpose">{kind}</span>
        <span className="sas-from">{t('from')}</span>
        <Sender name={name} id={link} />
      </div>
      {card === undefined && <MissingCard />}
      {card?.damaged && <p className="sas-outcome">{t('damaged')}</p>}
      {purpose === 'result' ? <Result body={body} card={card} childId={link} /> : <Body text={body} />}
    </article>
  )
}
