// When a wait is over. Nothing here touches the host.
import type { Child } from '@dsh-subagent-suite/templates-core'

export type Progress = 'finished' | 'working' | 'asked' | 'needsUser'

/** What is known about one child. */
export interface Snapshot {
  /** Undefined once it is deleted. */
  child: Child | undefined
  descendants: readonly Child[]
  /** What it has sent that the caller has not read. */
  unreadResult: boolean
  unreadQuestion: boolean
}

export function progressOf({ child, descendants, unreadResult, unreadQuestion }: Snapshot): Progress {
  if (!child) return 'finished'
  if (unreadQuestion || child.asking) return 'asked'
  if ([child, ...descendants].some(({ status }) => status === 'needs-user')) return 'needsUser'
  if (child.busy || child.reporting) return 'working'
  // Its own children will wake it. Calling that finished would turn the next wait into a poll.
  const reportsAgain = child.outcome !== 'stopped' && descendants.some(below => below.busy || below.reporting)
  return reportsAgain && !unreadResult ? 'working' : 'finished'
}

export type Ending = 'finished' | 'question' | 'needs-user' | 'message' | 'timeout' | 'cancelled'

export interface WaitState {
  until: 'all' | 'any'
  /** Those that the caller waits for. */
  awaited: readonly Progress[]
  /** Any of the caller's children has a question that it has not read. */
  hasQuestion: boolean
  /** The user, or the caller's own parent, has written. */
  hasMessage: boolean
}

export function endingOf({ until, awaited, hasQuestion, hasMessage }: WaitState): Ending | undefined {
  const finished = awaited.filter(progress => progress === 'finished').length
  if (finished >= (until === 'all' ? awaited.length : Math.min(1, awaited.length))) return 'finished'
  if (hasQuestion || awaited.includes('asked')) return 'question'
  if (awaited.includes('needsUser')) return 'needs-user'
  return hasMessage ? 'message' : undefined
}
