import type {} from '@deepseek-ai/cordis'

export interface FileChange {
  /** From the repository's top folder. */
  path: string
  status: 'added' | 'modified' | 'deleted' | 'renamed'
  /** The old path of a renamed file. */
  from?: string
  /** Lines. Both are 0 for a binary file. */
  added: number
  removed: number
  binary?: boolean
}

/** What a child has changed and its parent has yet to merge. */
export interface Changes {
  branch: string
  /** The child's checkout. */
  folder: string
  /** The ref of the user's repository that holds this work. */
  ref: string
  /** The commit at that ref. If there is work, it is that commit's difference from its first parent. */
  commit: string
  files: FileChange[]
  /** As in a merge's outcome. */
  kept?: string[]
  aside?: Commit[]
}

export type Totals = {
  files: number
  /** Lines. */
  added: number
  removed: number
}

/** `Changes` as a result carries them. Each list holds at most 100, and `totals` counts all files. */
export interface WorktreeFact extends Changes {
  totals: Totals
}

export interface Summary {
  branch: string
  /** As of its last turn, merge or `changes` call. Absent before the first. */
  unmerged?: Totals
  /** As of then, it also had a stash or another branch, which no merge takes. */
  aside?: boolean
  /** It has a merge that has not been undone. */
  undoable?: boolean
}

export interface Commit {
  id: string
  subject: string
}

export interface Merged {
  status: 'merged' | 'would-merge'
  /** What changed, or would change, for the parent. */
  files: FileChange[]
  /** The child's files that git ignores. */
  ignored: string[]
  /** The parent's files whose changes the child's checkout had lost, as by a change of branch. The changes stay. */
  kept?: string[]
  /** The newest commit of each stash or other branch of the child's. They are not merged. */
  aside?: Commit[]
  /** Those made on the parent's branch, oldest first. */
  commits?: Commit[]
  /** The git ref whose difference from its first parent is this merge. Absent if nothing changed. */
  ref?: string
  /** The top folder of the working tree that it went into. */
  folder?: string
  /** What its `test` said. Absent if it had none, or changes no file. */
  verdict?: string
}

export type MergeOutcome =
  | Merged
  /** Nothing was applied. The child has yet to resolve the `unresolved` files, which `update` left in conflict. */
  | { status: 'conflict' | 'unresolved'; conflicts: string[] }

export interface Undone {
  /** What changed for the parent. */
  files: FileChange[]
  /** Whether commits were taken off the parent's branch. */
  uncommitted: boolean
  /** The git ref that holds the work, if the child no longer has it as unmerged. */
  ref?: string
}

export interface TakenIn {
  /** The children whose work conflicts with the rest. */
  conflicts: { name: string; files: string[] }[]
  /** Tells the child what it has, and how to see the change. Empty if there is nothing to tell. */
  text: string
}

/** A place to run commands in. */
export interface Checkout {
  /** Its top folder. */
  root: string
  /** The folder that stands for the parent's. */
  folder: string
  /** The variables that keep a command from running the parent's code. */
  env: Record<string, string>
  /** A path by which the command would enter or use another checkout, such as the parent's. */
  strayPathIn(command: string): Promise<string | undefined>
}

/** A state of the project's files. */
export interface FileSet {
  /** Equal files have the same id. */
  id: string
  /** Runs a job in a new checkout of them, equipped as a child's is. The checkout is removed afterwards. */
  inCheckout<T>(job: (checkout: Checkout) => Promise<T>): Promise<T>
}

/** A merge that has no conflict, and has not been applied. */
export interface ProposedMerge {
  childId: string
  files: FileChange[]
  /** The parent's files. */
  before: FileSet
  after: FileSet
}

/** Resolves with words for the parent's model if the merge may go ahead. If it rejects, nothing is applied. */
export type MergeTest = (merge: ProposedMerge) => Promise<string>

export interface MergeTesting {
  test?: MergeTest
  signal?: AbortSignal
}

/** Turns the `check` of one `merge_subagent` call into a test for each of its merges. It rejects to refuse the call. */
export type MergeJudge = (call: { parentId: string; command: string; signal: AbortSignal }) => Promise<MergeTest>

/** Failures are errors with a `code`, and a message written for the model. */
export interface SubagentWorktrees {
  /** Answers from memory. Undefined for a child that has no worktree. */
  summaryOf(childId: string): Summary | undefined
  /** Reads the child's checkout, and stores the work at its ref. */
  changes(childId: string): Promise<Changes>
  /** A unified diff of the unmerged work, or of some paths of it. */
  diff(childId: string, paths?: readonly string[]): Promise<string>
  /** Brings the child's work into its parent's files: all of it or none. `commit` also commits it there. */
  merge(childId: string, options?: { dryRun?: boolean; commit?: boolean } & MergeTesting): Promise<MergeOutcome>
  /** Says what merging these children in order would do, each on top of those before it. */
  preview(
    childIds: readonly string[],
    options?: { commit?: boolean } & MergeTesting,
  ): Promise<PromiseSettledResult<MergeOutcome>[]>
  /** Gives `merge_subagent` its `check` argument. */
  addMergeJudge(judge: MergeJudge): () => void
  /** Undefined for a child that has no worktree. It answers from a `prepare` listener whose order is above -40. */
  checkoutOf(childId: string): Promise<Checkout | undefined>
  /** The child's files without its unmerged work. */
  startingFilesOf(childId: string, options?: { signal?: AbortSignal }): Promise<FileSet>
  /** Takes back the child's last merge, and keeps what has changed since. A deleted child needs its `parentId`. */
  undo(childId: string, options?: { parentId?: string }): Promise<Undone>
  /** A session's merges that can be undone, newest first. Those of deleted children are among them. */
  mergesOf(sessionId: string): Promise<{ childId: string; name: string }[]>
  /** Brings the parent's present files into the child's worktree, and tells the child to resolve any conflicts. */
  update(childId: string, options?: { signal?: AbortSignal }): Promise<{ conflicts: string[] }>
  /** Whether the child has a worktree, or is a group whose members get one. */
  isIsolated(this: void, childId: string): Promise<boolean>
  /** Gives a child a worktree, whatever its `isolation`. Pass the `plan` of a `prepare` listener with an order below -40. */
  require(this: void, plan: { readonly id: string }): void
  /**
   * Gives a child that is not working the parent's present files, with the work of these others on top. Its own edits
   * stay, and are all that a merge of it brings. A conflict among the others changes nothing, unless `partial` is set:
   * then their work is left out. For a group, this is what members start from.
   */
  takeIn(childId: string, sourceIds: readonly string[], options?: { partial?: boolean }): Promise<TakenIn>
}

declare module '@deepseek-ai/cordis' {
  interface ResultFacts {
    worktree: WorktreeFact
  }
  interface Context {
    subagentWorktrees: SubagentWorktrees
  }
}
