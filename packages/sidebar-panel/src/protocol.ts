// What the server and the page say to each other. It imports no DSH type, because those of the two cannot meet.
import type { Card, Route } from '@dsh-subagent-suite/kit/common'
import type { Cost, LiveActivity, Span, TreeTotal } from '@dsh-subagent-suite/receipts'
import type { RouteStatus } from '@dsh-subagent-suite/route-pools'
import type {
  Catalogue as Templates,
  ChildFact,
  GroupProgress,
  ListedTemplate,
  Option,
  Outcome,
  Problem,
  State,
  Template,
} from '@dsh-subagent-suite/templates-core'

export type { Card, Cost, ListedTemplate, LiveActivity, Problem, Route, RouteStatus, Span, Template, TreeTotal }

export const CALLS_PATH = '/subagent-panel'
export const CHANGES_PATH = '/subagent-panel/changes'

/** An idle child that gave no answer is shown by its outcome. */
export type RowState = State | 'asking' | Exclude<Outcome, 'answered'>

export interface Row {
  id: string
  /** Its nearest ancestor that still exists. */
  parentId: string
  /** Its own parent was deleted. */
  orphaned: boolean
  name: string
  templateId: string
  model?: string
  createdAt: number
  tokens: number
  state: RowState
  /** More will come of it. */
  busy: boolean
  /** It is busy, or has left a command running. */
  stoppable: boolean
  /** What other plugins say about it. */
  facts: ChildFact[]
  worktree?: WorktreeSummary
  activity?: LiveActivity
  /** Makes it a batch, which has no session. */
  group?: GroupProgress
  /** The foreground call that started it. */
  callId?: string
  /** "Clear finished" would take it. */
  clearable: boolean
  /** It was cleared, and that can still be undone. */
  cleared?: boolean
}

export interface WorktreeSummary {
  branch: string
  unmerged?: { files: number; added: number; removed: number }
  undoable?: boolean
}

export interface ChangedFile {
  path: string
  status: 'added' | 'modified' | 'deleted' | 'renamed'
  from?: string
  added: number
  removed: number
  binary?: boolean
}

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

export interface DeadLetter {
  id: string
  from: string
  senderName?: string
  to: string
  excerpt: string
}

/** `waiting`: the recipient has not taken it yet. */
export type RetryOutcome = 'delivered' | 'failed' | 'waiting'

/** What one row has spent. A batch's is that of all its items. */
export interface Share {
  id: string
  tokens: number
  cost: Cost
  spans: Span[]
}

export interface Spending {
  total: TreeTotal
  shares: Share[]
}

/** Finds a child by its id, or else by its name and the time of the call that started it. */
export interface ChildQuery {
  childId?: string
  name: string
  from: number
  to: number
}

export type OptionField = Pick<Option, 'name' | 'schema' | 'help'>

export interface Tree {
  topId: string
  /** Parents before their children. */
  rows: Row[]
  /** Deleted children's tokens included. */
  tokens: number
  deadLetters: DeadLetter[]
}

export interface Catalogue extends Templates {
  /** The workspace whose agent files it includes. */
  directory?: string
  directories: string[]
  /** Those that a configured template hides are among them. */
  agentFiles: { id: string; location: string }[]
}

export interface Choice {
  id: string
  name: string
}

export interface Choices {
  providers: (Choice & { models: (Choice & { efforts: Choice[] })[] })[]
  presets: string[]
  tools: string[]
  /** Those that a template can set. */
  options: OptionField[]
  builtIns: Template[]
}

export interface Calls {
  tree(input: { sessionId: string }): Tree
  cards(input: { sessionId: string; ids: string[] }): Card[]
  answerTimes(input: { childId: string }): number[]
  /** Every name that the tool which delegates has had. */
  toolNames(input: object): string[]
  /** Null if it was deleted. */
  locate(input: ChildQuery): { id: string; topId: string; isGroup: boolean } | null
  /** The nearest of `above` that can still be opened, if the child was deleted. */
  survivor(input: { childId: string; above: string[] }): string | null
  problems(input: object): readonly Problem[]
  /** Null without the receipts package. */
  spending(input: { sessionId: string }): Spending | null
  exportReceipts(input: { sessionId: string; format: 'csv' | 'json' }): string
  setLimit(input: { sessionId: string; dollars: number }): void
  clear(input: { sessionId: string }): void
  undoClear(input: { sessionId: string }): void
  pools(input: { names: string[] }): RouteStatus[][]
  letter(input: { messageId: string }): string
  stop(input: { childId: string }): void
  stopAll(input: { sessionId: string }): void
  /** Gives what plugins have to tell, such as where unmerged work was saved. */
  delete(input: { childId: string; recursive: boolean }): string[]
  changedFiles(input: { childId: string }): ChangedFile[]
  diff(input: { childId: string; path: string; from?: string }): FileDiff
  merge(input: { childId: string; commit?: boolean }): MergeAnswer
  /** Gives the git ref that holds the work, if the child no longer has it. */
  undoMerge(input: { childId: string }): { ref?: string }
  resolve(input: { childId: string }): void
  retry(input: { messageId: string }): RetryOutcome
  drop(input: { messageId: string }): void
  catalogue(input: { directory?: string }): Catalogue
  choices(input: object): Choices
}

/** Pushed to every page: the top sessions whose trees have changed. */
export interface Changes {
  topIds: string[]
}
