import type { SessionProps } from '@dsh-subagent-suite/host/client'
import type { ReactNode } from 'react'
import { useApp, useNames, useTree } from '../app.tsx'
import type { Phrase } from '../locales/en.ts'
import type { Message } from './message.ts'
import { Body, Sender } from './parts.tsx'

/** The log holds the words that the model read. Any others are shown as they are. */
const OUTCOMES = new Map<string | undefined, Phrase>([
  ['failed', 'outcome.failed'],
  ['finished with no text', 'outcome.noText'],
  ['was cut off at its token limit', 'outcome.tokenLimit'],
  ['was cut off at its step limit (maxSteps)', 'outcome.stepLimit'],
  ["was cut off at its tree's token limit (maxTreeTokens)", 'outcome.treeLimit'],
  ['was refused by a hook or policy', 'outcome.refused'],
  ['died with the host before it finished', 'outcome.died'],
])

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
