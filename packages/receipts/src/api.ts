import type {} from '@deepseek-ai/cordis'
import type {} from '@dsh-subagent-suite/templates-core'

/** The four do not overlap. */
export interface Tokens {
  input: number
  output: number
  cacheRead: number
  cacheWrite: number
}

/** US dollars for a million tokens. A cache price that is not given is taken to be that of input. */
export interface Price {
  input: number
  output: number
  cacheRead?: number
  cacheWrite?: number
}

/**
 * What a figure is, where it may not be what the user pays. `list` is the public price of the model's API, although the
 * route may be a gateway or a plan. A `local` model and a `subscription` have no price for a token, and count as 0.
 */
export type PriceBasis = 'list' | 'local' | 'subscription'

/** An estimate in US dollars. */
export interface Cost {
  /** Of the tokens whose price is known. Absent if there are tokens, and none has a known price. */
  dollars?: number
  /** Some tokens have no known price. */
  atLeast: boolean
  /** Those of its models. Absent if they have none. */
  bases?: PriceBasis[]
}

export interface ModelUsage extends Tokens {
  provider: string
  model: string
  /** Absent if its price is unknown. */
  dollars?: number
  /** Absent for the user's own price, and for DeepSeek's own API. */
  basis?: PriceBasis
}

export interface Spending {
  tokens: Tokens
  models: ModelUsage[]
  cost: Cost
}

/** `waiting`: for the user, its parent's answer, or its own children. */
export type Phase = 'queued' | 'working' | 'waiting'

/** In epoch milliseconds. `to` is absent while it lasts. */
export interface Span {
  phase: Phase
  from: number
  to?: number
}

export interface Receipt extends Spending {
  /** Its session's id. All erased sessions of a tree share one receipt, whose id is `erased`. */
  id: string
  parentId: string
  name: string
  /** `native` is one of DSH's own subagents, such as an agent of `workflow`. */
  kind: 'child' | 'native' | 'erased'
  deleted: boolean
  /** Time spent working or waiting, up to now. */
  ms: number
  steps: number
  /** Those that it wrote with a file tool, as it named them. */
  files: string[]
  spans: Span[]
}

export interface CommandRun {
  /** On one line, and cut in the middle if it is long. */
  command: string
  /**
   * Its exit code, or why it has none. `error` means that the call failed, as when it was denied or stopped. Absent if
   * its end was not seen: it still runs, DSH died first, or it ran in a terminal.
   */
  end?: number | 'timeout' | 'killed' | 'error'
}

/** The work behind one result. For a batch, that of all its items and their descendants. */
export interface ReceiptFact extends Pick<Receipt, 'ms' | 'steps' | 'tokens' | 'cost'> {
  /** Those that it wrote with a file tool. At most 20 are listed. */
  files: { total: number; listed: string[] }
  /** A command that ran several times counts once, by its last run. At most 20 are listed, and none for a batch. */
  commands: { total: number; failed: number; listed: CommandRun[] }
}

/** One member of a group, such as an item of a batch. Its spending includes that of its own descendants. */
export type MemberReceipt = Pick<Receipt, 'id' | 'name' | 'spans' | 'tokens' | 'cost'>

/** Every descendant of a top session, deleted ones too, and not the top session itself. */
export interface TreeTotal extends Spending {
  topId: string
  /** Tokens that children spent while this plugin was not loaded. They are in no other figure. */
  uncountedTokens: number
  /** `maxTreeCost`, or what the user has set for this tree. */
  limit?: number
  /** `near` is from 80%. */
  limitState?: 'below' | 'near' | 'spent'
}

/** What a working child is doing. */
export interface LiveActivity {
  /** Absent while the model thinks. */
  tool?: string
  /** The command, path or query of the call, on one line and cut short. */
  subject?: string
  /** Epoch milliseconds. */
  since: number
}

/** Each call takes any session of the tree. */
export interface SubagentReceipts {
  totalOf(sessionId: string): Promise<TreeTotal>
  /** Oldest first. */
  receiptsOf(sessionId: string): Promise<Receipt[]>
  /** Oldest first, deleted ones too. */
  membersOf(groupId: string): Promise<MemberReceipt[]>
  /** The receipts, with one row for each model of each. */
  csvOf(sessionId: string): Promise<string>
  activityOf(childId: string): LiveActivity | undefined
  /** Stores a limit for this tree alone, or with `null` that it has none. If that lifts a spent limit, the top session is told to go on. */
  setLimit(sessionId: string, dollars: number | null): Promise<void>
}

declare module '@deepseek-ai/cordis' {
  interface ResultFacts {
    receipt: ReceiptFact
  }
  interface Context {
    subagentReceipts: SubagentReceipts
  }
  interface Events {
    /** A figure or an activity in this tree has changed. */
    'subagent-receipts/change'(topId: string): void
  }
}
