import {
  type AddedViews,
  type Loaded,
  localize,
  type Target,
  useBeat,
  useLoaded,
  useStore,
} from '@dsh-subagent-suite/kit/client'
import { useEffect, useMemo, useState } from 'react'
import { useApp } from '../app.tsx'
import { useViews } from '../slots.tsx'

/** Nothing announces a changed agent file, so open settings ask at this interval. */
export const POLL_MS = 3000

/** Returns a value that changes whenever a plugin's `targets` do. */
function useTargetsVersion(all: readonly AddedViews[]): unknown {
  const [version, setVersion] = useState<object>()
  useEffect(() => {
    const disposers = all.map(({ targets }) => targets?.subscribe(() => setVersion({})))
    return () => disposers.forEach(dispose => dispose?.())
  }, [all])
  return version
}

/** What plugins add to a template's model picker. */
export function useTargets(): { label: string; targets: Target[] }[] {
  const app = useApp()
  const all = useViews()
  useTargetsVersion(all)
  const groups = all.flatMap(({ targets }) => targets?.getSnapshot() ?? [])
  return groups.map(({ label, targets }) => ({ label: localize(app, label), targets }))
}

/** The server's latest answer to `ask`. It asks again when the settings change, and at an interval if one is given. */
export function useAnswer<T>(ask: () => Promise<T>, everyMs?: number): Loaded<T> {
  const templates = useStore(useApp().templateSettings)
  const targets = useTargetsVersion(useViews())
  const beat = useBeat(everyMs)
  return useLoaded(
    ask,
    useMemo(() => [templates, targets, beat], [templates, targets, beat]),
  )
}
