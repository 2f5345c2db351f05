import { bodyOf, type ChatMessage, type SessionProps } from '@dsh-subagent-suite/kit/client'
import type { ReactNode } from 'react'
import { type Card, PANEL_ID } from '../../protocol.ts'
import { useApp, useCard, useNames, useTree } from '../app.tsx'
import { useLabel } from '../slots.tsx'
import { canOpen } from '../tree/shape.ts'
import { MissingCard, Sender } from './parts.tsx'
import { purposeOf } from './phrases.ts'
import { Result } from './Result.tsx'

/** The sender and the kind never come from the text, so no text can pass for another's. */
export function MessageCard({ sessionId, message }: SessionProps & { message: ChatMessage }): ReactNode {
  const { t } = useApp()
  const { id, senderId = '', text } = message
  const card = useCard(sessionId, id)
  const tree = useTree(sessionId)
  const liveName = useNames(tree)(senderId)
  const row = tree?.rows.find(each => each.id === senderId)
  const hasSession = liveName !== undefined && (!row || canOpen(row))
  const link = hasSession ? senderId : undefined
  const pluginName = useLabel('senders', senderId)
  const name = liveName ?? card?.senderName ?? pluginName ?? t(senderId === PANEL_ID ? 'thePanel' : 'otherSession')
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
      {card && <News card={card} name={name} />}
      <Result body={bodyOf(text)} card={card} senderId={senderId} childId={link} row={row} />
    </article>
  )
}

/** What the panel and the channel have told the model, worded for the user. */
function News({ card, name }: { card: Card; name: string }): ReactNode {
  const { t } = useApp()
  const factOf = (key: string): unknown => card.notes?.find(note => note.key === key)?.data
  const deleted = factOf('deleted') as { names: string[]; total: number } | undefined
  const undelivered = factOf('undelivered') as { start: string } | undefined
  const names = deleted && [...deleted.names, ...(deleted.total > deleted.names.length ? ['…'] : [])]
  const text = names
    ? t('news.deleted', { names: names.join(t('comma')) })
    : undelivered && t('news.undelivered', { name, start: undelivered.start })
  return text && <div className="sas-body">{text}</div>
}
