// The body of a message, or of a result that a foreground call returned.
import { type AddedViews, useAction } from '@dsh-subagent-suite/kit/client'
import { Failure } from '@dsh-subagent-suite/kit/primitives'
import type { ResultFacts } from '@dsh-subagent-suite/templates-core'
import { type ReactNode, useState } from 'react'
import type { Card, Row } from '../../protocol.ts'
import { useApp } from '../app.tsx'
import { call } from '../call.ts'
import { Guest, useLabel, useViews } from '../slots.tsx'
import { AgentNotes } from '../ui/AgentNotes.tsx'
import { Body } from './parts.tsx'
import { outcomePhrase } from './phrases.ts'
import { textOfResult } from './text.ts'

const MATCHED_CHARS = 1000

interface Props {
  body: string
  /** Says how the work ended and what the suite saw. Nothing of that is read from `body`. */
  card: Card | null | undefined
  senderId?: string
  /** The same, if its session can be opened. */
  childId?: string
  /** The sender's, if it has one. */
  row?: Row
}

export function Result({ body, card, senderId, childId, row }: Props): ReactNode {
  const { t, showSession } = useApp()
  const all = useViews()
  const phrase = card && outcomePhrase(card)
  const outcome = useLabel('limits', card?.limit) ?? (phrase ? t(phrase) : card?.outcome)
  const notes = card?.notes ?? []
  const cut = notes.find(({ key }) => key === 'cut')?.data as ResultFacts['cut'] | undefined
  const reading = useAction()
  const [uncut, setUncut] = useState<string | null>()
  const text = textOfResult(uncut ?? body, card)
  function readAll(): void {
    if (childId) return showSession(childId)
    const query = { childId: senderId ?? '', length: cut?.total ?? 0, start: body.slice(0, MATCHED_CHARS) }
    reading.run(async () => setUncut(await call('uncut', query)))
  }
  const drawerOf = (slot: 'factsAbove' | 'factsBelow', key = ''): AddedViews | undefined =>
    all.find(views => Object.hasOwn(views[slot] ?? {}, key))
  const facts = (slot: 'factsAbove' | 'factsBelow'): ReactNode =>
    notes.map(({ key = '', data, text: wording }) => {
      const views = drawerOf(slot, key)
      const props = { data: data as never, text: wording, childId, row }
      return views && <Guest key={key} of={views} View={views[slot]?.[key]} props={props} />
    })
  const undrawn = notes.filter(
    note => note.text && !drawerOf('factsAbove', note.key) && !drawerOf('factsBelow', note.key),
  )
  return (
    <>
      {outcome && <p className="sas-outcome">{outcome}</p>}
      {facts('factsAbove')}
      {text !== '' && <Body key={uncut ? 'uncut' : 'sent'} text={text} startsOpen={Boolean(uncut)} />}
      {cut && (
        <p className="sas-aside">
          {uncut ? t('result.uncut', { count: cut.shown.toLocaleString('en') }) : t('result.cut')}
          {uncut === null && t('result.gone')}
          {uncut === undefined && senderId && (
            <button type="button" className="sas-more" onClick={readAll}>
              {t(childId ? 'result.open' : 'result.read')}
            </button>
          )}
        </p>
      )}
      <Failure>{reading.failure}</Failure>
      <AgentNotes lines={undrawn.map(note => note.text)} />
      {facts('factsBelow')}
    </>
  )
}
