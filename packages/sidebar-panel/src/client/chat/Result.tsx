// A result, whether it came as a message or from a foreground call.
import { type AddedViews } from '@dsh-subagent-suite/kit/client'
import type { ReactNode } from 'react'
import type { Card } from '../../protocol.ts'
import { useApp } from '../app.tsx'
import { Guest, useLabel, useViews } from '../slots.tsx'
import { Body } from './parts.tsx'
import { outcomePhrase } from './phrases.ts'
import { textOfResult } from './text.ts'

interface Props {
  body: string
  /** Says how the work ended and what the suite saw. Nothing of that is read from `body`. */
  card: Card | null | undefined
  /** Given if its session can be opened. */
  childId?: string
}

export function Result({ body, card, childId }: Props): ReactNode {
  const { t, showSession } = useApp()
  const all = useViews()
  const phrase = card && outcomePhrase(card)
  const outcome = useLabel('limits', card?.limit) ?? (phrase ? t(phrase) : card?.outcome)
  const text = textOfResult(body, card)
  const notes = card?.notes ?? []
  const drawerOf = (slot: 'factsAbove' | 'factsBelow', key = ''): AddedViews | undefined =>
    all.find(views => Object.hasOwn(views[slot] ?? {}, key))
  const facts = (slot: 'factsAbove' | 'factsBelow'): ReactNode =>
    notes.map(({ key = '', data, text: wording }) => {
      const views = drawerOf(slot, key)
      const props = { data: data as never, text: wording, childId }
      return views && <Guest key={key} of={views} View={views[slot]?.[key]} props={props} />
    })
  const undrawn = notes.filter(
    note => note.text && !drawerOf('factsAbove', note.key) && !drawerOf('factsBelow', note.key),
  )
  return (
    <>
      {outcome && <p className="sas-outcome">{outcome}</p>}
      {facts('factsAbove')}
      {text !== '' && <Body text={text} />}
      {notes.some(({ key }) => key === 'cut') && (
        <p className="sas-aside">
          {t('result.cut')}{' '}
          {childId && (
            <button type="button" className="sas-more" onClick={() => showSession(childId)}>
              {t('result.open')}
            </button>
          )}
        </p>
      )}
      {undrawn.length > 0 && (
        <details className="sas-aside">
          <summary>{t('result.notes')}</summary>
          <div className="sas-verbatim">{undrawn.map(note => note.text).join('\n')}</div>
        </details>
      )}
      {facts('factsBelow')}
    </>
  )
}
