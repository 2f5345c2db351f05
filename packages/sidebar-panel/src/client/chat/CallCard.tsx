import {
  headerOf,
  formatTokens,
  respell,
  type SessionProps,
  type ToolCall,
  type ToolResult,
  useLoaded,
} from '@dsh-subagent-suite/kit/client'
import { Icon } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useCallback, useState } from 'react'
import type { Row, Tree } from '../../protocol.ts'
import { useApp, useCard, useTree } from '../app.tsx'
import { call as ask } from '../call.ts'
import { Guest, useViewsOf } from '../slots.tsx'
import { canOpen } from '../tree/shape.ts'
import { Dot, StateLabel } from '../ui/state.tsx'
import { answerOf, childOf, mayBeOldAnswer, originOf, wasRefused } from './delegation.ts'
import { asText, Body, MissingCard, Refusal, Sender, useOutOfDate } from './parts.tsx'
import { Result } from './Result.tsx'

export function CallCard({ sessionId, call: written }: SessionProps & { call: ToolCall }): ReactNode {
  const call = { ...written, args: respell('subagent', written.args) }
  const { t } = useApp()
  const [expanded, setExpanded] = useState(false)
  const outOfDate = useOutOfDate()
  const tree = useTree(sessionId)
  const origin = tree && originOf(call, sessionId, tree)
  const child = origin ? origin.child : childOf(call, sessionId, tree?.rows ?? [])
  const link = child && canOpen(child) ? child.id : undefined
  const { args } = call
  const result = origin ? undefined : call.result
  // A call need not give a name. Those of DSH's own tool, in older sessions, have only a description.
  const name = [child?.name, result?.meta.name, args.name, args.description].map(asText).find(Boolean) ?? t('subagent')
  const prompt = asText(args.prompt) ?? ''
  const header = result && headerOf(result.text)
  const card = useCard(sessionId, result && (header !== undefined || mayBeOldAnswer(call)) ? result.id : undefined)
  const isOurs = 'name' in args || result?.meta.childId !== undefined
  const reply = result && (answerOf(result, card) ?? (expanded && !isOurs && !result.isError ? result.text : undefined))
  const hasFailed = result?.isError && header !== undefined
  const refused = result && wasRefused(result)

  function state(): ReactNode {
    if (refused) return <StateLabel state="failed" />
    if (outOfDate && (child?.busy ?? (!result || !tree))) return <span className="sas-state">{t('outOfDate')}</span>
    if (child) return <StateLabel state={child.state} />
    if (origin) return <Elsewhere id={origin.id} />
    if (!result) return <span className="sas-state">{t('call.starting')}</span>
    return tree && isOurs && <Absent name={name} result={result} tree={tree} />
  }

  return (
    <article className="sas-call" data-tone={child?.state} aria-label={t('call.label', { name })}>
      <div className="sas-card-head">
        <span className="sas-call-name">
          <Dot
            state={child?.state ?? (!call.result ? 'working' : refused ? 'failed' : 'stopped')}
            hasFaults={Boolean(child?.group?.failed)}
          />
          <Sender name={name} id={link} />
        </span>
        <span className="sas-tag">{child?.templateId ?? asText(args.template)}</span>
        <span className="sas-call-end">
          {child && !child.group && (
            <span className="sas-call-tokens">{t('tokens', { count: formatTokens(child.tokens) })}</span>
          )}
          {state()}
          <button
            type="button"
            className="sas-icon-button"
            aria-expanded={expanded}
            aria-label={t('call.task')}
            title={t('call.task')}
            onClick={() => setExpanded(!expanded)}
          >
            <Icon name="ChevronDownOutline" />
          </button>
        </span>
      </div>
      {expanded ? <Body text={prompt} /> : <p className="sas-call-task sas-clip">{prompt.trimStart().slice(0, 300)}</p>}
      {tree && child && <CallDetails tree={tree} row={child} />}
      {result?.cancelled && <p className="sas-aside">{t('call.cancelled')}</p>}
      {result?.isError && !result.cancelled && !header && (
        <Refusal what={refused ? 'notStarted' : 'noAnswer'} code={result.errorCode} told={result.text} />
      )}
      {(reply || hasFailed) && (
        <div className="sas-call-result">
          {hasFailed && card === null && <p className="sas-outcome">{header}</p>}
          {card === undefined && <MissingCard />}
          <Result
            body={reply ?? ''}
            card={card}
            senderId={child?.id ?? asText(result?.meta.childId)}
            childId={link}
            row={child}
          />
        </div>
      )}
    </article>
  )
}

function CallDetails({ tree, row }: { tree: Tree; row: Row }): ReactNode {
  return useViewsOf(tree).map(views => (
    <Guest key={views.id} of={views} View={views.callDetails} props={{ row, rowData: row.data[views.id] }} />
  ))
}

/** A child that is not in the tree may be deleted, or too new for it, or belong to the session that this one branched from. */
function Absent({ name, result, tree }: { name: string; result: ToolResult; tree: Tree }): ReactNode {
  const { t } = useApp()
  const { calledAt: from, returnedAt: to } = result
  const childId = asText(result.meta.childId)
  // One that was too new is asked for again with each tree, in case it is deleted before it shows.
  const [wasHere, setWasHere] = useState(false)
  const load = useCallback(() => ask('locate', { childId, name, from, to }), [childId, name, from, to])
  const { value: found, failure } = useLoaded(load, wasHere && tree)
  if (found?.topId === tree.topId && !wasHere) setWasHere(true)
  if (found === null) return <span className="sas-state">{t('call.deleted')}</span>
  if (!found && failure)
    return (
      <span className="sas-state" title={failure}>
        {t('outOfDate')}
      </span>
    )
  return found && found.topId !== tree.topId && <Elsewhere id={found.isGroup ? found.topId : found.id} />
}

function Elsewhere({ id }: { id: string }): ReactNode {
  const { t, showSession } = useApp()
  return (
    <button type="button" className="sas-more sas-state" onClick={() => showSession(id)}>
      {t('call.elsewhere')}
    </button>
  )
}
