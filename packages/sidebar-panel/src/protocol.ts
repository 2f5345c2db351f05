// What the server and the page say to each other. It imports no DSH type, because those of the two cannot meet.
import type { Card, Choice, Provider, Row as PublicRow, RowState } from '@dsh-subagent-suite/kit/common'
import type {
  Catalogue as Templates,
  ChildFact,
  ListedTemplate,
  Option,
  Problem,
  Template,
} from '@dsh-subagent-suite/templates-core'

export type { Card, Choice, ListedTemplate, Problem, RowState, Template }

/** Also the sender of what the panel tells a model. */
export const PANEL_ID = 'subagent-panel'
export const CALLS_PATH = '/subagent-panel'
export const CHANGES_PATH = '/subagent-panel/changes'

export interface Row extends PublicRow {
  /** Its own parent was deleted. */
  orphaned: boolean
  /** It, or one below it, is busy or has left a command running. */
  stoppable: boolean
  /** What other plugins say about it. */
  facts: ChildFact[]
  /** Each plugin's `rowData`, by its id. */
  data: Record<string, unknown>
  /** The foreground call that started it. */
  callId?: string
  /** The time of the last event that its log has copied from its parent's. */
  copiedUntil?: number
  /** "Clear finished" would take it. */
  clearable: boolean
  /** It was cleared, and that can still be undone. */
  cleared?: boolean
}

export interface DeadLetter {
  id: string
  from: string
  senderName?: string
  to: string
  excerpt: string
}

/** `waiting`: the recipient reads it at its next step. `held`: it starts no turn, as after a stop. */
export type RetryOutcome = 'delivered' | 'failed' | 'waiting' | 'held'

/** What became of the follow-up that was sent at this time. */
export interface Mark {
  kind: 'answer' | 'withdrawn'
  sentAt: number
}

/** Finds a child by its id, or else by its name and the time of the call that started it. */
export interface ChildQuery {
  childId?: string
  name: string
  from: number
  to: number
}

export type OptionField = Pick<Option, 'name' | 'schema' | 'help' | 'translatedHelp'>

export interface Tree {
  topId: string
  /** Parents before their children. */
  rows: Row[]
  /** Deleted children's tokens included. */
  tokens: number
  /** The top session is in a turn. */
  topBusy: boolean
  /** Rises when a follow-up is taken back. */
  withdrawals: number
  deadLetters: DeadLetter[]
  /** The ids of the plugins whose server halves are loaded. */
  plugins: string[]
}

/** Each plugin's `treeData`, or why it has none, by its id. */
export type TreeData = Partial<Record<string, { value?: unknown; failure?: string }>>

export interface Catalogue extends Templates {
  /** The workspace whose agent files it includes. */
  directory?: string
  directories: string[]
  /** Those that a configured template hides are among them. */
  agentFiles: { id: string; location: string }[]
}

export interface Choices {
  providers: Provider[]
  presets: string[]
  tools: string[]
  /** Those that a template can set. */
  options: OptionField[]
  builtIns: Template[]
}

export interface Calls {
  tree(input: { sessionId: string }): Tree
  treeData(input: { sessionId: string }): TreeData
  cards(input: { sessionId: string; ids: string[] }): Card[]
  marks(input: { childId: string }): Mark[]
  /** The whole of a result that was cut, found by its length and its start. Null if no log has it. */
  uncut(input: { childId: string; length: number; start: string }): string | null
  /** Every name that the tool which delegates has had. */
  toolNames(input: object): string[]
  /** Null if it was deleted. */
  locate(input: ChildQuery): { id: string; topId: string; isGroup: boolean } | null
  /** The nearest of `above` that can still be opened, if the child cannot. */
  survivor(input: { childId: string; above: string[] }): { id: string; why: 'deleted' | 'archived' } | null
  problems(input: object): readonly Problem[]
  /** Adds to those that are being cleared. */
  clear(input: { sessionId: string; ids: string[] }): void
  /** Takes a child out of those. */
  keep(input: { childId: string }): void
  /** Takes a child out of DSH's archive. */
  restore(input: { childId: string }): void
  undoClear(input: { sessionId: string }): void
  letter(input: { messageId: string }): string
  stop(input: { childId: string }): void
  stopAll(input: { sessionId: string }): void
  /** Gives what plugins have told the model of it. */
  delete(input: { childId: string; recursive: boolean }): string[]
  retry(input: { messageId: string }): RetryOutcome
  drop(input: { messageId: string }): void
  catalogue(input: { directory?: string }): Catalogue
  choices(input: object): Choices
}

/** Pushed to every page: the top sessions whose trees have changed. */
export interface Changes {
  /** Absent if all have. */
  topIds?: string[]
}
