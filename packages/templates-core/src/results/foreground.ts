import { until } from '@dsh-subagent-suite/kit/plugin'
import type { Deps } from '../children/deps.ts'
import type { FullReport } from './compose.ts'
import { wordingOf } from './facts.ts'
import type { Reporter } from './reporter.ts'

/** DSH drops the middle of a tool's result from about 50,000 bytes on. It leaves a message whole. */
const MAX_RETURNED_BYTES = 45_000

const fitsInCall = ({ text, notes }: FullReport): boolean =>
  Buffer.byteLength(text + wordingOf(notes).join('')) <= MAX_RETURNED_BYTES

export interface ForegroundCall {
  childId: string
  /** The call's position in the parent's log. */
  position: number
  signal: AbortSignal
  /** A program made the call, and gets its value whole. */
  byProgram: boolean
  start(): Promise<unknown>
}

/** Starts a child and waits for its first result. A string says why the wait ended without one. */
export async function runInForeground(
  deps: Deps,
  reporter: Reporter,
  call: ForegroundCall,
): Promise<FullReport | string> {
  const { ctx, store, channel, lineage, registry } = deps
  const { childId } = call
  const signal = AbortSignal.any([call.signal, deps.unloaded])
  let report: FullReport | undefined
  let waiting = true
  let isTooLong = false

  function reasonToLeave(): string | undefined {
    const record = store.get(childId)
    if (!record || registry.isDeleting(childId)) return 'It was deleted before it answered.'
    const speakers = [childId, ...lineage.membersOf(childId).map(({ id }) => id)]
    const mail = channel.inspect({ to: record.parentSessionId })
    if (mail.some(({ purpose, from }) => purpose === 'question' && speakers.includes(from.sessionId))) {
      return 'It asked you a question, which follows. Its result will arrive as a message.'
    }
    const [blocked] = registry.needingUser(childId)
    if (blocked) {
      const who = blocked.id === childId ? 'It' : `Its descendant ${JSON.stringify(blocked.name)}`
      return `${who} needs the user, who can answer in that session. Tell them. Its result will arrive as a message.`
    }
    const { state, busy, reporting, outcome, skipped } = registry.view(record)
    if (isTooLong && !reporting)
      return 'It has finished. Its result is too long for this call, and follows as a message.'
    // A sibling that holds a place may wait for the parent's answer, and this call would then deadlock.
    if (state === 'queued' && registry.childrenOf(record.parentSessionId).some(({ asking }) => asking)) {
      return 'It is queued behind a subagent that waits for your answer. Its result will arrive as a message.'
    }
    if (busy || reporting) return undefined
    if (skipped !== undefined) return 'It did not start. The reason follows.'
    return `It ${outcome === 'stopped' ? 'was stopped' : 'went idle'} before it answered. It can be messaged, and its next turn reports.`
  }

  const release = reporter.claim(childId, {
    call: call.position,
    accept(first) {
      isTooLong = !call.byProgram && !fitsInCall(first)
      if (waiting && !signal.aborted && !isTooLong) report = first
      return report !== undefined
    },
  })
  try {
    await call.start()
    const read = (): FullReport | string | undefined => {
      const ending = report ?? reasonToLeave()
      waiting = ending === undefined
      return ending
    }
    const ending = await until(ctx, ['subagent-templates/change', 'subagent-delivery/change'], read, signal)
    return report ?? ending ?? 'The wait was cut short. Its result will arrive as a message.'
  } finally {
    waiting = false
    release()
  }
}
