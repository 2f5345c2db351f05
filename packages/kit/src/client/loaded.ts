import { useEffect, useRef, useState } from 'react'
import { explain } from './action.ts'
import { usePanel, useStore } from './panel.ts'
import { localize, sharedPhrases } from './wording.ts'

export interface Loaded<T> {
  value?: T
  failure?: string
}

/** Loads again when `load` or `version` changes, and after a reconnect. The last answer stays until the next one. */
export function useLoaded<T>(load: () => Promise<T>, version?: unknown): Loaded<T> {
  const panel = usePanel()
  const connected = useStore(panel.connected)
  const [loaded, setLoaded] = useState<Loaded<T>>({})
  const requests = useRef({ sent: 0, shown: 0 })
  useEffect(() => {
    if (connected === false)
      return setLoaded(({ value }) => ({
        value,
        failure: value === undefined ? localize(panel, sharedPhrases)['failure.unreachable'] : undefined,
      }))
    const count = requests.current
    const number = ++count.sent
    // A slow answer is still shown, unless a later one has overtaken it.
    function show(next: (before: Loaded<T>) => Loaded<T>): void {
      if (number < count.shown) return
      count.shown = number
      setLoaded(next)
    }
    load().then(
      value => show(() => ({ value })),
      (error: Error) => show(({ value }) => ({ value, failure: explain(panel, error) })),
    )
  }, [panel, load, version, connected])
  return loaded
}

/** The time, and a redraw at this interval. Without one, the clock stands. */
export function useNow(everyMs: number | undefined): number {
  const [, tick] = useState(0)
  useEffect(() => {
    if (everyMs === undefined) return undefined
    const timer = setInterval(() => tick(Date.now()), everyMs)
    return () => clearInterval(timer)
  }, [everyMs])
  return Date.now()
}

/** Follows a value, but changes at most once in this time. */
export function useThrottled<T>(value: T, ms: number): T {
  const [shown, setShown] = useState({ value, at: 0 })
  useEffect(() => {
    if (value === shown.value) return undefined
    // A browser keeps 32 bits of a delay, so a very negative one can turn into weeks.
    const delay = Math.max(0, shown.at + ms - Date.now())
    const timer = setTimeout(() => setShown({ value, at: Date.now() }), delay)
    return () => clearTimeout(timer)
  }, [value, shown, ms])
  return shown.value
}

/** A version for `useLoaded` that changes at this interval, while the browser's tab is in sight. */
export function useBeat(everyMs: number | undefined): number {
  const now = useNow(everyMs)
  return everyMs && !document.hidden ? Math.floor(now / everyMs) : 0
}
