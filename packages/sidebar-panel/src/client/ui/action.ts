import { useState } from 'react'
import { useApp } from '../app.tsx'

export interface Action {
  pending: boolean
  /** Why the last run failed. */
  failure?: string
  /** Does nothing while a run is pending, so its button can stay enabled and keep the focus. */
  run(this: void, job: () => Promise<unknown>): void
}

export function useAction(): Action {
  const { t } = useApp()
  const [state, setState] = useState<Omit<Action, 'run'>>({ pending: false })
  function explain({ code, message }: Error & { code?: string }): string {
    return code === 'unreachable' || code === 'still-running' ? t(`failure.${code}`) : message
  }
  return {
    ...state,
    run(job) {
      if (state.pending) return
      setState({ pending: true })
      job().then(
        () => setState({ pending: false }),
        (error: Error) => setState({ pending: false, failure: explain(error) }),
      )
    },
  }
}
