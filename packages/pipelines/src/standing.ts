// Whether a predecessor has succeeded. Nothing here touches the host.
import type {} from '@dsh-subagent-suite/batches'
import type {} from '@dsh-subagent-suite/checks'
import type { Child, TurnResult } from '@dsh-subagent-suite/templates-core'

/** `unclear` passes by itself in a moment. */
export type Standing = 'working' | 'unclear' | 'answered' | 'failed' | 'stopped' | 'deleted' | 'missing' | 'skipped'

export const isPending = (standing: Standing): standing is 'working' | 'unclear' =>
  standing === 'working' || standing === 'unclear'

type Seen = Pick<Child, 'state' | 'busy' | 'reporting' | 'outcome' | 'skipped'>

/** `isHeld`: a stop holds the child. */
export function standingOf(child: Seen | undefined, descendants: readonly Seen[], isHeld: boolean): Standing {
  if (!child) return 'deleted'
  if (child.state === 'ended') return 'failed'
  // Its own children wake it again.
  if ([child, ...descendants].some(({ busy }) => busy)) return 'working'
  // A listener may still turn its answer into a failure.
  if ([child, ...descendants].some(({ reporting }) => reporting)) return 'unclear'
  if (child.skipped !== undefined) return 'skipped'
  // After a restart, its log has yet to be read.
  if (child.outcome === undefined) return 'unclear'
  if (child.outcome !== 'answered') return child.outcome === 'stopped' ? 'stopped' : 'failed'
  return isHeld && descendants.some(({ outcome }) => outcome === 'stopped') ? 'stopped' : 'answered'
}

/** What only the result itself shows of an answer that is no success. */
export function flawOf(result: TurnResult | undefined): 'failed' | 'unchecked' | 'asked' | 'items-failed' | undefined {
  if (result?.outcome !== 'answered') return 'failed'
  if (result.awaitsAnswer) return 'asked'
  const { batch, check } = result.facts
  // Its check was put off until its own children had finished, and none of them woke it again.
  if (check && check.status !== 'passed') return 'unchecked'
  return batch && batch.answered < batch.total ? 'items-failed' : undefined
}
