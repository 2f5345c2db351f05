// Decides what a starting DSH does with a worktree that it finds. Others may be running on the same home.
import { hostname } from 'node:os'
import type { State } from './worktree.ts'

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/**
 * A headless run's worktree is anybody's to tidy once that run has ended. Any other is left to the one DSH that
 * keeps the home's records, because only that knows which children exist.
 */
export function mayTidy({ endsWith }: State, { keepsRecords }: { keepsRecords: boolean }): boolean {
  // A process id from another container says nothing here.
  return endsWith ? endsWith.host === hostname() && !isAlive(endsWith.pid) : keepsRecords
}

/** `remove` saves the work first. `discard` is for a worktree that no child has worked in. */
export function verdictOn(state: State, inUse: boolean): 'keep' | 'remove' | 'discard' {
  const { creator, endsWith, filled, removing } = state
  if (inUse) return 'keep'
  if (removing) return 'remove'
  const isAbandoned = endsWith !== undefined || (creator !== undefined && !isAlive(creator))
  if (!isAbandoned) return 'keep'
  return filled ? 'remove' : 'discard'
}
