// When a wait is over. Nothing here touches the host.
import type { Child } from '@dsh-subagent-suite/templates-core'

export type Standing = 'finished' | 'working' | 'asked' | 'needsUser'

export const isBusy = ({ status }: Child): boolean => status === 'working' || status === 'needs-user'

/** What is known about one child. */
export interface Sighting {
  /** Undefined once it is deleted. */
  child: Child | undefined
  descendants: readonly Child[]
  /** What it has sent that the caller has not read. */
  unreadResult: boolean
  unreadQuestion: boolean
}

export function standingOf({ child, descendants, unreadResult, unreadQuestion }: Sighting): Standing {
  if (!child) return 'finished'
  if (unreadQuestion || child.asking) return 'asked'
  if ([child, ...descendants].some(({ status }) => status === 'needs-user')) return 'needsUser'
  if (isBusy(child) || child.reporting) return 'working'
  // Its own children will wake it. Calling that finished would turn the next wait into a poll.
  const reportsAgain = !child.stopped && descendants.some(below => isBusy(below) || below.reporting)
  return reportsAgain && !unreadResult ? 'working' : 'finished'
}

export type Ending = 'finished' | 'question' | 'needs-user' | 'message' | 'timeout' | 'cancelled'

export interface Scene {
  until: 'all' | 'any'
  /** Those that the caller waits for. */
  awaited: readonly Standing[]
  /** Any of the caller's children has a question that it has not read. */
  hasQuestion: boolean
  /** The user, or the caller's own parent, has written. */
  hasMessage: boolean
}

export function endingOf({ until, awaited, hasQuestion, hasMessage }: Scene): Ending | undefined {
  const finished = awaited.filter(standing => standing === 'finished').length
  if (finished >= (until === 'all' ? awaited.length : Math.min(1, awaited.length))) return 'finished'
  if (hasQuestion || awaited.includes('asked')) return 'question'
  if (awaited.includes('needsUser')) return 'needs-user'
  return hasMessage ? 'message' : undefined
}
