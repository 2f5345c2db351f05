// What the server and the views in the panel say to each other.
import type { FileChange } from './api.ts'

export const ID = 'subagent-worktrees'

/** The code of a call that failed. The page has words for each, and the error's message fills their blank. */
export type Reason =
  | 'deleted'
  | 'working'
  | 'read-only'
  | 'planning'
  | 'limit'
  | 'outside'
  | 'parent-moved'
  | 'merge-first'
  | 'foundation-deleted'
  | 'no-git'
  | 'no-repository'
  | 'not-fetched'
  | 'worktree-gone'
  | 'git-busy'
  | 'try-again'
  | 'write-failed'
  | 'no-identity'
  | 'mixed'
  | 'staged'
  | 'commit-nested'
  | 'commit-yourself'
  | 'half-committed'
  | 'no-merge'
  | 'undo-on-branch'
  | 'undo-in-folder'
  | 'undo-moved'
  | 'undo-pushed'
  | 'undo-changed'
  | 'not-saved'
  | 'restore-filtered'
  | 'other'

/** A child's unmerged work, or what is `Shelved` for a session. */
export type Work = { childId: string } | { sessionId: string; ref: string }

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

/** Work whose child has no row any more. It can be restored, or if it is `merged`, undone. */
export interface Shelved {
  /** For `ignored` and `unsaved`, the folder that holds the files. */
  ref: string
  kind: 'work' | 'branch' | 'stash' | 'undone' | 'merged' | 'ignored' | 'unsaved'
  name: string
  /** Of a branch or a stash. For `unsaved`, why it could not be saved. */
  subject?: string
  /** The subagent into whose files it was `merged`. Absent for the top session. */
  into?: string
  /** Epoch milliseconds. */
  at: number
}

/** What the user did in the panel, for the card of the message that tells the model. */
export interface Deed {
  did: 'merged' | 'undone' | 'restored'
  name: string
}

export interface Calls {
  changedFiles(input: Work): FileChange[]
  diff(input: Work & { path: string; from?: string }): FileDiff
  merge(input: { childId: string; commit?: boolean }): MergeAnswer
  /** `ref` holds the work, if the child no longer has it. */
  undoMerge(input: Work): { ref?: string }
  resolve(input: { childId: string }): void
  /** Newest first. */
  shelf(input: { sessionId: string }): Shelved[]
  /** After a conflict, `command` merges it with markers. */
  restore(input: { sessionId: string; ref: string }): { conflicts: string[]; command: string }
  discard(input: { sessionId: string; ref: string }): void
}
