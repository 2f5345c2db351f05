// One item's whole answer, and its session.
import { bodyOf, useLoaded } from '@dsh-subagent-suite/kit/client'
import { Button, Failure } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useCallback, useState } from 'react'
import type { Line } from '../protocol.ts'
import { call } from './call.ts'
import { useText } from './phrases.ts'

function Passage({ label, text, failed }: { label: string; text?: string; failed?: boolean }): ReactNode {
  return (
    text && (
      <div>
        <dt data-tone={failed ? 'failed' : undefined}>{label}</dt>
        <dd dir="auto">{text}</dd>
      </div>
    )
  )
}

export function ItemDetails({
  batchId,
  line,
  open,
}: {
  batchId: string
  line: Line
  open: (sessionId: string) => void
}): ReactNode {
  const t = useText()
  const { number, state } = line
  const [showsLog, setShowsLog] = useState(false)
  const { value, failure } = useLoaded(
    useCallback(() => call('details', { batchId, number }), [batchId, number]),
    state,
  )
  if (!value) return <Failure>{failure}</Failure>
  const { item, text, check, sessionId, canOpen } = value
  return (
    <div>
      <dl>
        <Passage label={t('column.item')} text={item} />
        <Passage label={t(state === 'answered' ? 'column.answer' : `state.${state}`)} text={text} />
        {check && (
          <Passage
            label={`${t('column.check')}: ${t(`check.${check.status}`)}`}
            text={[check.command, check.failure?.output, check.problem].filter(Boolean).join('\n')}
            failed={check.status === 'failed'}
          />
        )}
      </dl>
      {sessionId && (
        <Button
          size="sm"
          variant="outline"
          aria-expanded={canOpen ? undefined : showsLog}
          onClick={() => (canOpen ? open(sessionId) : setShowsLog(!showsLog))}
        >
          {t('openSession')}
        </Button>
      )}
      {showsLog && !canOpen && <Transcript key={sessionId} batchId={batchId} number={number} />}
    </div>
  )
}

function Transcript({ batchId, number }: { batchId: string; number: number }): ReactNode {
  const t = useText()
  const { value: steps, failure } = useLoaded(
    useCallback(() => call('transcript', { batchId, number }), [batchId, number]),
  )
  if (steps === undefined) return <Failure>{failure}</Failure>
  return (
    <>
      <p className="sas-hint">{t(steps ? 'archived' : 'sessionErased')}</p>
      <dl>
        {steps?.map(({ kind, text, failed }, at) => (
          <Passage
            key={at}
            label={t(failed ? 'step.failed' : `step.${kind}`)}
            text={kind === 'message' ? bodyOf(text) : text}
            failed={failed}
          />
        ))}
      </dl>
    </>
  )
}
