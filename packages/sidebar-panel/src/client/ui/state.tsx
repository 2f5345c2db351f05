// A child's state, as the tree and the chat show it.
import { useOffline } from '@dsh-subagent-suite/kit/client'
import { StateDot, type StateDotState } from '@dsh-subagent-suite/kit/primitives'
import type { ReactNode } from 'react'
import type { RowState } from '../../protocol.ts'
import { useApp } from '../app.tsx'

const DOTS: Record<RowState, StateDotState | undefined> = {
  queued: undefined,
  working: 'ongoing',
  asking: 'ongoing',
  'needs-user': 'warning',
  idle: 'done',
  stopped: undefined,
  archived: undefined,
  'no-text': 'error',
  'cut-off': 'error',
  failed: 'error',
  refused: 'error',
  died: 'error',
  ended: 'error',
}

/** `hasFaults` is for a group, some of whose members have failed. */
export function Dot({ state, hasFaults }: { state: RowState; hasFaults?: boolean }): ReactNode {
  const isStale = useOffline() && DOTS[state] === 'ongoing'
  const dot = isStale ? undefined : state === 'idle' && hasFaults ? 'warning' : DOTS[state]
  return <span className="sas-dot">{dot && <StateDot state={dot} />}</span>
}

export function StateLabel({ state }: { state: RowState }): ReactNode {
  return (
    <span className="sas-state" data-tone={DOTS[state] === 'error' ? 'failed' : state}>
      {useApp().t(`state.${state}`)}
    </span>
  )
}
