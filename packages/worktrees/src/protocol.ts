// What the server and the views in the panel say to each other.
import type { FileChange } from './api.ts'

export const ID = 'subagent-worktrees'

export interface FileDiff {
  text: string
  /** It was too long to send whole. */
  cut: boolean
}

/** It was merged if there are no conflicts. */
export interface MergeAnswer {
  conflicts: string[]
  /** Left in the worktree, because git ignores them. */
  ignored: string[]
  /** The parent's files whose changes stay, though the child's checkout had dropped them. */
  kept: string[]
  /** How many were made. */
  commits: number
}

export interface Calls {
  changedFiles(input: { childId: string }): FileChange[]
  diff(input: { childId: string; path: string; from?: string }): FileDiff
  merge(input: { childId: string; commit?: boolean }): MergeAnswer
  /** Gives the git ref that holds the work, if the child no longer has it. */
  undoMerge(input: { childId: string }): { ref?: string }
  resolve(input: { childId: string }): void
}
