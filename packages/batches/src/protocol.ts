// What the server and the views in the panel say to each other.
import type { CheckFact } from '@dsh-subagent-suite/checks'
import type { Cost } from '@dsh-subagent-suite/receipts'
import type { Outcome } from '@dsh-subagent-suite/templates-core'

export const ID = 'subagent-batches'

export type ItemState = Outcome | 'queued' | 'working' | 'needs-user' | 'unfinished' | 'not-run'

/** The states as the filter and the counts group them. */
export type Kind = 'answered' | 'failed' | 'stopped' | 'busy' | 'unfinished' | 'not-run'

export const KIND_OF: Record<ItemState, Kind> = {
  answered: 'answered',
  'no-text': 'failed',
  'cut-off': 'failed',
  failed: 'failed',
  refused: 'failed',
  died: 'failed',
  stopped: 'stopped',
  queued: 'busy',
  working: 'busy',
  'needs-user': 'busy',
  unfinished: 'unfinished',
  'not-run': 'not-run',
}

export type Column = 'number' | 'item' | 'state' | 'answer' | `value.${string}` | 'check' | 'cost'

export interface Selection {
  /** Each of its words must occur in an item's name, text or answer. */
  query?: string
  kind?: Kind
  sort?: { by: Column; descending?: boolean }
}

/** One item in the table. Its texts are cut short. */
export interface Line {
  number: number
  item: string
  state: ItemState
  /** Its answer, or why it failed. */
  text: string
  /** One for each of the table's `fields`. Absent if it has no answer with fields. */
  cells?: string[]
  check?: CheckFact['status']
  /** Of all its runs, with its own children. */
  cost?: Cost
  tokens: number
}

export interface Table {
  /** Of all items, whatever is selected. */
  counts: Partial<Record<Kind, number>>
  /** The keys of typed answers. */
  fields: string[]
  hasChecks: boolean
  /** Whether the batch still exists, and works. */
  state: 'busy' | 'idle' | 'deleted'
  /** How many items are selected. */
  matches: number
  lines: Line[]
}

export interface Details {
  item: string
  text: string
  check?: CheckFact
  sessionId?: string
  /** DSH can show its session. A finished item's is archived, and is read with `transcript`. */
  canOpen: boolean
}

export interface Step {
  /** A `message` is another session's, and its text has the frame that the model read. */
  kind: 'message' | 'user' | 'reply' | 'call'
  text: string
  failed?: boolean
}

export interface Calls {
  /** `null` once the batch has been erased. */
  table(input: Selection & { batchId: string; limit: number }): Table | null
  details(input: { batchId: string; number: number }): Details
  /** `null` if the log is gone. */
  transcript(input: { batchId: string; number: number }): Step[] | null
  exportItems(input: Selection & { batchId: string; format: 'csv' | 'json' }): string
  runAgain(input: { batchId: string }): void
}
