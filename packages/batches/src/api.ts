import type {} from '@deepseek-ai/cordis'

/** An item that has a worktree and a check, as the ranking compares it. */
export interface Attempt {
  number: number
  name: string
  verdict: 'passed' | 'failed' | 'unchecked'
  /** It changed a test that was there, or any test after the check had failed. */
  changedTests: boolean
  files: number
  added: number
  removed: number
  dollars?: number
  /** Some of its tokens have no known price. */
  atLeast?: boolean
  tokens: number
}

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
  /** For items that have a worktree and a check: the best ten, best first. */
  ranking?: Attempt[]
}

declare module '@deepseek-ai/cordis' {
  interface ResultFacts {
    batch: BatchFact
  }
}
