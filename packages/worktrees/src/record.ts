import type { Child } from '@dsh-subagent-suite/templates-core'
import type { FileChange, Totals } from './api.ts'

/** The key in a child's `data`. */
export const KEY = 'worktree'

/** What is stored with a child that has a worktree. */
export type WorktreeRecord = {
  branch: string
  /** The parent's folder. */
  from: string
  unmerged?: Totals
  /** It has a stash or another branch, which no merge takes. */
  aside?: true
  /** How many of its merges can be undone. */
  merges?: number
}

export const recordOf = (child: Child | undefined): WorktreeRecord | undefined =>
  child?.data[KEY] as WorktreeRecord | undefined

export function totalsOf(files: readonly FileChange[]): Totals {
  const sum = (side: 'added' | 'removed'): number => files.reduce((total, file) => total + file[side], 0)
  return { files: files.length, added: sum('added'), removed: sum('removed') }
}
