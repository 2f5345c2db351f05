import { useState } from 'react'
import { type Panel, usePanel } from './panel.ts'
import { localize, sharedPhrases } from './wording.ts'

export interface Action {
  pending: boolean
  /** Why the last run failed. */
  failure?: string
  /** Does nothing while a run is pending, so its button can stay enabled and keep the focus. */
  run(this: void, job: () => Promise<unknown>): void
}

/** Why a request failed, in the user's language where the cause is a known one. */
export function explain(panel: Panel, { code, message }: Error & { code?: string }): string {
  const phrases = localize(panel, sharedPhrases)
  if (code === 'unreachable' || code === 'still-running' || code === 'behind') return phrases[`failure.${code}`]
  return panel.connected.getSnapshot() === false ? phrases['failure.unreachable'] : message
}

export function useAction(): Action {
  const panel = usePanel()
  const [state, setState] = useState<Omit<Action, 'run'>>({ pending: false })
  return {
    ...state,
    run(job) {
      if (state.pending) return
      setState({ pending: true })
      job().then(
        () => setState({ pending: false }),
        (error: Error) => setState({ pending: false, failure: explain(panel, error) }),
      )
    },
  }
}
