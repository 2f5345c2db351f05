import type { ApprovalRequest } from '@dsh-subagent-suite/kit/client'
import { Button } from '@dsh-subagent-suite/kit/primitives'
import type { ReactNode } from 'react'
import type { App, Send } from './app.ts'
import { partsOf, revealed } from './call.ts'

interface Props {
  app: App
  request: ApprovalRequest
  args?: string
  send: Send
  isHeld: boolean
}

function reasonOf({ reason, displayReason }: ApprovalRequest, language: string): string | undefined {
  if (typeof displayReason !== 'object') return displayReason ?? reason
  return displayReason[language] ?? displayReason.en ?? reason
}

export function Approval({ app: { t, language }, request, args, send, isHeld }: Props): ReactNode {
  const reason = reasonOf(request, language.getSnapshot())
  const parts = args === undefined ? [] : partsOf(args, request.reason)
  return (
    <>
      {reason && <p className="sas-request-text">{revealed(reason)}</p>}
      {parts.map(({ label, text }, at) => (
        <div key={at} className="sas-request-argument">
          {label !== undefined && <span>{label}:</span>}{' '}
          <code dir="ltr" className={label === undefined || text.includes('\n') ? 'sas-request-block' : undefined}>
            {text}
          </code>
        </div>
      ))}
      <div className="sas-request-buttons">
        <Button
          size="sm"
          variant="outline"
          aria-disabled={isHeld}
          onClick={() => send(() => request.decide('rejected'))}
        >
          {t('reject')}
        </Button>
        <Button
          size="sm"
          variant="primary"
          aria-disabled={isHeld}
          onClick={() => send(() => request.decide('allowed-once'))}
        >
          {t('allow')}
        </Button>
      </div>
    </>
  )
}
