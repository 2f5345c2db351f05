import { respell, type SessionProps, type ToolCall, useLoaded } from '@dsh-subagent-suite/kit/client'
import { type ComponentType, type ReactNode, useCallback } from 'react'
import { useApp, useNames, useTree } from '../app.tsx'
import { call as ask } from '../call.ts'
import { canOpen, sessionsAbove } from '../tree/shape.ts'
import { recipientOf } from './delegation.ts'
import { asText, Body, Refusal, Sender, useOutOfDate } from './parts.tsx'

type Props = SessionProps & { call: ToolCall }

interface SentProps extends Pick<ToolCall, 'result'> {
  purpose: 'question' | 'answer' | 'message'
  name?: string
  toId?: string
  text?: string
  state?: string
}

/** A call that sends a message, drawn as that message. */
function Sent({ purpose, toId, text = '', state, result, ...props }: SentProps): ReactNode {
  const { t } = useApp()
  const kind = t(`purpose.${purpose}`)
  const name = props.name ?? t('otherSession')
  const status = result?.meta.status
  const failed = result && !result.cancelled && (result.isError || (status ?? 'delivered') !== 'delivered')
  // Older results have no status. Without a recipient to show for it, the tool's own words say what happened.
  const isUncertain = purpose !== 'question' && result && !result.isError && status === undefined && !toId
  return (
    <article className="sas-call" data-purpose={purpose} aria-label={t('messageTo', { kind, name })}>
      <div className="sas-card-head">
        <span className="sas-purpose">{kind}</span>
        <span className="sas-from">{t('to')}</span>
        <Sender name={name} id={toId} />
        {state && <span className="sas-call-end sas-state">{state}</span>}
      </div>
      <Body text={text} />
      {failed && (
        <Refusal
          what={result.errorCode === 'PARENT_DELETED' ? 'noAnswer' : 'notSent'}
          code={result.errorCode ?? asText(status)}
          told={result.text}
        />
      )}
      {isUncertain && <p className="sas-aside">{result.text.split('\n', 1)[0]}</p>}
    </article>
  )
}

function ToParent({ sessionId, call: { args, result } }: Props): ReactNode {
  const { t } = useApp()
  const tree = useTree(sessionId)
  const nameOf = useNames(tree)
  const waiting = t(useOutOfDate() ? 'outOfDate' : 'state.asking')
  const toId = tree?.rows.some(row => row.id === sessionId) ? sessionsAbove(tree, sessionId)[0] : undefined
  const state = result ? undefined : waiting
  return <Sent purpose="question" name={nameOf(toId ?? '')} text={asText(args.question)} {...{ toId, state, result }} />
}

function ToChild({ sessionId, call }: Props): ReactNode {
  const { t } = useApp()
  const { result } = call
  const args = respell('message_subagent', call.args)
  const tree = useTree(sessionId)
  const child = recipientOf({ ...call, args }, sessionId, tree?.rows ?? [])
  const childId = result && (asText(result.meta.childId) ?? child?.id)
  const load = useCallback(async () => (childId ? ask('marks', { childId }) : []), [childId])
  const { value: marks = [] } = useLoaded(load, tree?.withdrawals)
  const own = marks.filter(({ sentAt }) => result && sentAt >= result.calledAt && sentAt <= result.returnedAt)
  return (
    <Sent
      purpose={own.some(({ kind }) => kind === 'answer') ? 'answer' : 'message'}
      name={child?.name ?? asText(args.name)}
      toId={child && canOpen(child) ? child.id : undefined}
      text={asText(args.message)}
      state={own.some(({ kind }) => kind === 'withdrawn') ? t('takenBack') : undefined}
      result={result}
    />
  )
}

export const MESSAGE_CARDS: ReadonlyMap<string, ComponentType<Props>> = new Map([
  ['ask_parent', ToParent],
  ['message_subagent', ToChild],
])
