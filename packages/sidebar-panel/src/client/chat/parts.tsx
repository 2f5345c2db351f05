import { explain, useOffline, useStore } from '@dsh-subagent-suite/kit/client'
import { Icon, Markdown } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useState } from 'react'
import { useApp } from '../app.tsx'
import { AgentNotes } from '../ui/AgentNotes.tsx'
import { causePhrase } from './phrases.ts'
import { isJson } from './text.ts'

const PREVIEW_CHARS = 900
const PREVIEW_LINES = 12

export const asText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)

/** Whether the tree on screen may be behind the host's. */
export function useOutOfDate(): boolean {
  const failure = useStore(useApp().trees.failure)
  return useOffline() || failure !== undefined
}

/** Says why a message's stored card has not come, if its request failed. */
export function MissingCard(): ReactNode {
  const app = useApp()
  const { t, cards, trees } = app
  const failure = useStore(cards.failure)
  if (!failure) return null
  return (
    <p className="sas-aside">
      {explain(app, failure)}{' '}
      <button type="button" className="sas-more" onClick={() => (cards.retry(), trees.reload())}>
        {t('retry')}
      </button>
    </p>
  )
}

/** Why a call failed, in the user's words. `told`, which the model read, stands in if the code is not known here. */
export function Refusal(props: {
  what: 'notStarted' | 'notSent' | 'noAnswer'
  code?: string
  told: string
}): ReactNode {
  const { t } = useApp()
  const cause = causePhrase(props.code)
  return (
    <>
      <p className="sas-failure">
        {t(`call.${props.what}`)}
        {cause ? t(cause) : props.told.replace(/^Error: /, '')}
      </p>
      {cause && <AgentNotes lines={[props.told]} />}
    </>
  )
}

/** A name that opens its session, if that is still there. */
export function Sender({ name, id }: { name: string; id?: string }): ReactNode {
  const { showSession } = useApp()
  if (id === undefined) return <bdi className="sas-sender">{name}</bdi>
  return (
    <button type="button" className="sas-sender" title={name} onClick={() => showSession(id)}>
      <bdi>{name}</bdi>
    </button>
  )
}

/** Only the beginning of a long text is parsed and drawn, until the user asks for the rest. */
export function Body({ text: written, startsOpen = false }: { text: string; startsOpen?: boolean }): ReactNode {
  const text = written.replace(/^\s*\n/, '')
  const { t } = useApp()
  const [expanded, setExpanded] = useState(startsOpen)
  const preview = text.slice(0, PREVIEW_CHARS).split('\n', PREVIEW_LINES).join('\n').toWellFormed()
  const isLong = preview.length < text.trimEnd().length
  const shown = expanded ? text : preview
  return (
    <>
      <div className="sas-body" data-cut={(isLong && !expanded) || undefined}>
        {isJson(text) ? (
          <div className="sas-verbatim">{shown}</div>
        ) : (
          <Markdown text={shown} copyLabel={t('copy')} copiedLabel={t('copied')} footnotes={t('footnotes')} />
        )}
      </div>
      {isLong && (
        <button type="button" className="sas-more" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {t(expanded ? 'showLess' : 'showMore')}
          <Icon name="ChevronDownOutline" />
        </button>
      )}
    </>
  )
}
