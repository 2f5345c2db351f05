/** This many idle children stay open for `closeIdleAfterSeconds`. The rest close once no turn starts or ends. */
const KEPT_OPEN = 16
/** Closing takes a few milliseconds, so up to this many stay open while turns start and end in quick succession. */
const KEPT_IN_A_BURST = 64
export const QUIET_MS = 1000

export interface Idle {
  id: string
  idleMs: number
  /** Its chat shows changed files, which a close would lose. So time alone does not close it. */
  hasDiffs(this: void): boolean
}

/** Which of the open, idle children to close now, longest idle first. `quietMs` is since any child began or ended a turn. */
export function dueToClose(children: readonly Idle[], afterMs: number, quietMs: number): string[] {
  const newestFirst = children.toSorted((a, b) => a.idleMs - b.idleMs)
  const kept = quietMs < QUIET_MS ? KEPT_IN_A_BURST : KEPT_OPEN
  return newestFirst
    .filter(({ idleMs, hasDiffs }, rank) => rank >= kept || (idleMs >= afterMs && !hasDiffs()))
    .map(({ id }) => id)
    .toReversed()
}
