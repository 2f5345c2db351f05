import { type RefObject, useEffect, useRef } from 'react'

/** Focuses the element when its focused control is removed or disabled, so that the focus does not jump to the page's top. */
export function useKeptFocus<E extends HTMLElement>(): RefObject<E> {
  const ref = useRef<E>(null)
  useEffect(() => {
    const area = ref.current
    if (!area) return undefined
    let holder: Element | null = null
    const note = (): void => void (holder = area.contains(document.activeElement) ? document.activeElement : null)
    const observer = new MutationObserver(() => {
      const isLost = holder?.isConnected === false || holder?.matches(':disabled')
      if (isLost && [holder, document.body].includes(document.activeElement)) area.focus({ preventScroll: true })
      note()
    })
    observer.observe(area, { childList: true, subtree: true, attributeFilter: ['disabled'] })
    area.addEventListener('focusin', note)
    return () => {
      observer.disconnect()
      area.removeEventListener('focusin', note)
    }
  }, [])
  return ref
}
