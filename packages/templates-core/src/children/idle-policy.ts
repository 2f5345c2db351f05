/** So many idle children stay open for their whole idle time. The others close as soon as things are quiet. */
const KEPT_OPEN = 16
/** Closing costs a few milliseconds, so it waits for the end of a burst, up to this many. */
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
