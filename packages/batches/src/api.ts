import type {} from '@dsh-subagent-suite/templates-core'

/** How a batch's items stand. The counts add up to `total`. */
export interface BatchFact {
  total: number
  answered: number
  failed: number
  /** They were stopped one by one. Absent if there are none. */
  stopped?: number
  /** They were interrupted, and keep their work. */
  unfinished: number
  notRun: number
  /** The results file. */
  path: string
  /** Why it started no further item. */
  stoppedEarly?: string
  /** For items that have a worktree and a check: the numbers of the best ten, best first. */
  ranking?: number[]
}

declare module '@dsh-subagent-suite/templates-core' {
  interface ResultFacts {
    batch: BatchFact
  }
}
