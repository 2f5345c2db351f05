// Which children have a message that the user has typed and not sent. DSH keeps such a draft in the browser's storage,
// but tells a plugin of it only while its session is on screen, so the panel keeps a mark beside it.
import { useEffect } from 'react'

/** DSH gives this to every view in a session's header. */
export interface InputProps {
  useInput?<T>(this: void, select: (input: { draft: string }) => T): T
}

const keyOf = (childId: string): string => `subagent-suite.draft.${childId}`

/** A browser can refuse all storage. DSH then keeps no draft there either. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage)
  } catch {
    return undefined
  }
}

export const hasDraft = (childId: string): boolean => Boolean(withStorage(storage => storage.getItem(keyOf(childId))))

export function MarkDraft({ childId, useInput }: { childId: string } & Required<InputProps>): null {
  const isTyped = useInput(({ draft }) => draft.trim() !== '')
  useEffect(() => {
    const key = keyOf(childId)
    withStorage(storage => (isTyped ? storage.setItem(key, 'true') : storage.removeItem(key)))
  }, [childId, isTyped])
  return null
}
