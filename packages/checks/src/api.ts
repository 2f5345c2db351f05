import type {} from '@deepseek-ai/cordis'

/** A test, a test's config, or a script that the command runs. */
export type TestChange = {
  /** From the child's folder. */
  path: string
  status: 'added' | 'modified' | 'deleted'
  /** It changed after the check had failed. */
  duringRepair?: true
}

/** How a run of the command ended without a pass. */
export type Failure = {
  /** Its exit code, or why it has none. */
  end: number | 'timeout' | 'killed'
  /** Its last lines, without terminal escapes. */
  output: string
}

/** The suite's verdict on one turn of a child. */
export type CheckFact = {
  command: string
  /**
   * `unchecked`: the command did not run to its end on this work, which counts as a failure.
   * `pending`: the child's own children still work, and it is checked when it reports again.
   */
  status: 'passed' | 'failed' | 'unchecked' | 'pending'
  /** How often the command ran in this turn. */
  rounds: number
  /** With `failed`. */
  failure?: Failure
  /** With `unchecked`, why the command could not be run. Absent if the turn ended first. */
  problem?: string
  /** The child answered a failure without calling a tool. */
  gaveUp?: true
  /** Whether the command also fails without the child's work. Known only for a worktree, and after a failure. */
  failedBefore?: boolean
  /**
   * Those of all its turns. At most 20 are listed, with those of a repair first. With `incomplete`, the folder could
   * not be read whole, and there may be others.
   */
  changedTests: { total: number; listed: TestChange[]; incomplete?: true }
}

/** Where a child's check stands now. `due`: the child has yet to answer. */
export type Stage = 'due' | 'checking' | 'repairing' | CheckFact['status']

declare module '@deepseek-ai/cordis' {
  interface ResultFacts {
    check: CheckFact
  }
}
