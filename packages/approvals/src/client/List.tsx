import { type SessionProps, useKeptFocus, useStore } from '@dsh-subagent-suite/kit/client'
import { Icon } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { App, Send } from './app.ts'
import { Approval } from './Approval.tsx'
import type { Entry } from './entries.ts'
import { Questions } from './Questions.tsx'
import { type Steadiness, useSteadiness } from './steady.ts'

/** What the other sessions of this session's tree ask. DSH shows the session's own requests. */
export function List({ app, sessionId }: SessionProps & { app: App }): ReactNode {
  useStore(app.language)
  const others = useStore(app.entries).filter(({ request }) => request.sessionId !== sessionId)
  const [topId, setTopId] = useState(sessionId)
  const isElsewhere = others.some(entry => entry.topId !== sessionId)
  useEffect(() => {
    if (isElsewhere) app.originOf(sessionId).then(origin => setTopId(origin.topId), console.warn)
  }, [app, sessionId, isElsewhere])
  const entries = others.filter(entry => entry.topId === topId)
  return entries.length > 0 && <Requests app={app} entries={entries} />
}

function Requests({ app, entries }: { app: App; entries: Entry[] }): ReactNode {
  const { t } = app
  const [isOpen, setOpen] = useState(true)
  const region = useKeptFocus<HTMLElement>()
  const list = useRef<HTMLDivElement>(null)
  const steadiness = useSteadiness(list, entries.map(({ key }) => key).join())
  const count = entries.length
  return (
    <section ref={region} className="sas-requests" aria-label={t('title')} tabIndex={-1}>
      <button type="button" className="sas-requests-head" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span aria-live="polite">{t(count === 1 ? 'count.one' : 'count.many', { count })}</span>
        <Icon name="ChevronDownOutline" />
      </button>
      <div ref={list} className="sas-requests-list" hidden={!isOpen}>
        {entries.map(entry => (
          <Request key={entry.key} app={app} entry={entry} steadiness={steadiness} />
        ))}
      </div>
    </section>
  )
}

function Request({ app, entry, steadiness }: { app: App; entry: Entry; steadiness: Steadiness }): ReactNode {
  const { t } = app
  const { request, names, args, drafts } = entry
  const [state, setState] = useState<{ isSent?: true; failure?: string }>({})
  const send: Send = answer => {
    if (state.isSent || !steadiness.check()) return
    setState({ isSent: true })
    answer().catch((error: Error) => setState({ failure: t('failed', { why: error.message }) }))
  }
  const shared = { app, send, isHeld: state.isSent ?? !steadiness.isSteady }
  const name = names.join(' › ')
  return (
    <div className="sas-request" role="group" aria-label={name}>
      <p className="sas-request-from">
        <button type="button" title={t('open')} onClick={() => app.showSession(request.sessionId)}>
          <bdi>{name}</bdi>
        </button>{' '}
        {request.kind === 'approval' ? t('wants', { tool: request.toolName }) : t('asks')}
      </p>
      {request.kind === 'approval' ? (
        <Approval {...shared} request={request} args={args} />
      ) : (
        <Questions {...shared} request={request} drafts={drafts} />
      )}
      {state.failure && <p role="alert">{state.failure}</p>}
    </div>
  )
}
