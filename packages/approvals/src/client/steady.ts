import { type RefObject, useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react'

/** About as long as a person needs to notice a change and hold back a click. */
const STEADY_MS = 600
/** No event says that an element was moved by its neighbours. */
const LOOK_MS = 100

export interface Steadiness {
  isSteady: boolean
  /** Looks again at this instant. */
  check(this: void): boolean
}

/** Whether the element has kept its place, size and `contents` for so long that a click is meant for what it hits. */
export function useSteadiness(ref: RefObject<HTMLElement>, contents: string): Steadiness {
  const [isSteady, setSteady] = useState(false)
  const last = useRef({ layout: '', since: 0 })
  const check = useCallback((): boolean => {
    const box = ref.current?.getBoundingClientRect()
    const layout = [contents, box?.x, box?.y, box?.width, box?.height, ref.current?.scrollHeight].join()
    if (layout !== last.current.layout) last.current = { layout, since: performance.now() }
    const hasRested = performance.now() - last.current.since >= STEADY_MS
    setSteady(hasRested)
    return hasRested
  }, [ref, contents])
  useLayoutEffect(() => void check(), [check])
  useEffect(() => {
    const timer = setInterval(check, LOOK_MS)
    return () => clearInterval(timer)
  }, [check])
  return { isSteady, check }
}
