// The public types that the service and the hooks share.
import type { ResultFacts } from '@deepseek-ai/cordis'
import type { Json, OptionValues } from '@dsh-subagent-suite/template-library'

/** The part of JSON Schema that DSH can send to a model and check. */
export interface ValueSchema {
  type?: 'string' | 'number' | 'integer' | 'boolean' | 'array' | 'object' | 'null'
  description?: string
  enum?: (string | number | boolean | null)[]
  items?: ValueSchema
  properties?: Record<string, ValueSchema>
  required?: string[]
  additionalProperties?: boolean
  oneOf?: ValueSchema[]
}

/** An argument of the `subagent` tool that is also a field of templates. The call's value wins. */
export interface Option {
  name: string
  /** Sent to the model with every request, so keep its `description` short. */
  schema: ValueSchema
  /** For people: the panel's forms show it. */
  help: string
  translatedHelp?: { zh?: string }
  /** Makes it an argument only, or a template field only. */
  only?: 'call' | 'template'
  /** Throws if a value that fits the schema is still wrong. The model reads the message. */
  check?(this: void, value: Json): void
  /** The value that gives a child a folder of its own. A parent whose children share a folder is advised to use it. */
  ownFolderWith?: Json
  /** With this, a call that sets the option starts a group in place of a child. */
  group?: GroupRunner
}

/**
 * Runs groups. A group is listed, awaited, stopped and deleted like a child, but has no session. Its runner spawns
 * members with its `groupId`, reads their results with `lastResult`, and ends it with `finishGroup`.
 */
export interface GroupRunner {
  /** Stores what the group needs, before it has a record. Throws to refuse. */
  create(groupId: string, request: GroupRequest): Promise<void>
  /** Takes a follow-up. Once this resolves, the group works until `finishGroup` is called again. */
  message(groupId: string, text: string): Promise<void>
  /** It finishes a stopped group as `stopped`, with what the group has so far. A stop of the group waits for that. */
  readonly reportsStops?: boolean
  /** What a refusal calls such a group and one of its members. By default, "group" and "member". */
  readonly nouns?: { group: string; member: string }
}

/** A tool of children that only talks to their parent. No tool filter, rule or sandbox takes it away. */
export interface ReplyTool {
  name: string
  /** A call of it asks a question, so a turn that ends on one has `awaitsAnswer`. */
  asks?: boolean
}

export interface GroupRequest extends SpawnRequest {
  /** A path that is reserved for the group. */
  ownFolder: string
  /** Registers what undoes the runner's work if the group does not start. */
  onFailure(this: void, undo: () => unknown): void
}

export interface GroupResult {
  /** A `stopped` result starts no turn. The parent reads it with its next one. */
  outcome: Outcome
  text: string
  /** With `cut-off`, the name of the budget that was spent. */
  limit?: string
  /** For programs and cards. The model reads only `text`. */
  facts?: Partial<ResultFacts>
  /** How much of `text` only puts `facts` into words. A card leaves that out. */
  bodyStart?: number
}

export interface GroupProgress {
  total: number
  /** Failed ones included. */
  done: number
  failed: number
}

// Declared beside `Context`, because each package bundles its own copy of these types.
declare module '@deepseek-ai/cordis' {
  /**
   * What the suite saw of a turn, apart from what the child says. A plugin declares its own key here, with a type that
   * is plain JSON, and fills it with `Result.addFact`. Facts are stored, so a later version must still read them.
   */
  interface ResultFacts {
    /** The request that ended the turn. */
    error: { code: string; message: string }
    /** The last routes that failed, each with the one that replaced it. */
    switches: { from: string; to: string }[]
    /** The names of its own children that still work. It reports again after them. */
    stillWorking: string[]
    /** Its background commands that were still running when its turn ended, cut short. */
    stillRunning: string[]
    /** Why a waiting child did not start. */
    skipped: { reason: string }
    /** The parent got only the first `shown` characters. `path` is a file with all of them. */
    cut: { shown: number; total: number; path?: string }
  }
}
export type { ResultFacts }

/** What a child's turn gave, after the `result` hook and before any cut. */
export interface TurnResult {
  /** The turn's number. Absent for a child that was skipped. */
  turn?: number
  /** Its last call asked its parent a question, and no message has come since. */
  awaitsAnswer?: boolean
  outcome: Outcome
  text: string
  /** The answer as data, if a plugin has given it one. */
  value?: Json
  facts: Partial<ResultFacts>
  /** What the parent's model reads under the text: the wording of the facts, then the plain notes. */
  notes: string[]
}

/** A limit on what a tree of children may spend. The core enforces it as it does `maxTreeTokens`. */
export interface Budget {
  /** The name of its setting, such as `maxTreeCost`. */
  name: `maxTree${string}`
  /** Once the tree has spent it, the limit as the model should read it. Asked after each reply, so answer from memory. */
  spentLimit(topId: string): string | undefined
}

/** One short thing that the list tool and the panel show of a child, such as `branch: fix-login`. */
export interface ChildFact {
  label: string
  text: string
}

/** `ended` is a child whose log cannot be read, so it cannot be opened. */
export type State = 'queued' | 'working' | 'needs-user' | 'idle' | 'ended'

/** The states that the first release knew. A queued child counts as `working`. */
export type Status = 'working' | 'idle' | 'needs-user' | 'ended'

/** How a turn ended. `died` means that DSH crashed or was shut down during it. */
export type Outcome = 'answered' | 'no-text' | 'cut-off' | 'failed' | 'refused' | 'died' | 'stopped'

export interface Child {
  id: string
  parentId: string
  name: string
  templateId: string
  /** Epoch milliseconds. */
  createdAt: number
  /** The folder that it works in. */
  cwd: string
  /** Its own state. `needingUser` also covers its descendants. */
  state: State
  status: Status
  /** A plugin has set `Plan.waitsFor`, and it has not started. It stays set while the child is stopped or skipped. */
  waitsFor?: string
  /** Why `skipWaiting` ended it. Its outcome is then `failed`. */
  skipped?: string
  /** It is queued, working or waiting for the user, so more will come of it. */
  busy: boolean
  /** How its last turn ended. Absent before the first has ended, and while another runs. */
  outcome?: Outcome
  /** The commands that it has started and that have not ended. A stop ends them. */
  commands?: string[]
  /** Makes it a group, which has no session. `option` started it. The counts are 0 until its runner has given them. */
  group?: GroupProgress & { option: string; finished?: boolean }
  /** @internal The foreground call that started it. It is not stored. */
  callId?: string
  /** @internal The time of the last event that its log has copied from its parent's. */
  copiedUntil?: number
  /** The user has archived its session. It is stopped, and takes no messages, until that is undone. */
  archived?: boolean
  /** @internal A delete has begun. */
  deleting?: boolean
  /** What plugins keep with it, each under a key of its own. */
  data: Readonly<Record<string, Json>>
  model?: string
  tokens: number
  /** It is holding a tool call open for its parent's answer. */
  asking: boolean
  /** A finished turn has yet to reach the channel. */
  reporting: boolean
}

export interface SpawnRequest {
  /** An open session. */
  parentId: string
  name: string
  templateId: string
  prompt: string
  /** A model id, `provider/id`, a pool or an alias. It wins over the template's. */
  model?: string
  options?: OptionValues
  /** One of the parent's groups, of which the child becomes a member. */
  groupId?: string
  /** Past `maxActiveSubagents`, the child waits as `queued` instead of being refused. */
  queue?: boolean
  /** The user asked for it directly. Like a message from them, that lifts the parent's stop. */
  byUser?: boolean
}

export interface MessageOptions {
  /** Past `maxActiveSubagents`, an idle child waits as `queued` instead of the message being refused. */
  queue?: boolean
  /** It only resumes work that was handed out earlier, so plan mode does not change the child's rights. */
  keepRights?: boolean
  /** Hears what the parent's model should be told, such as that an image could not go along. */
  onNote?(this: void, note: string): void
}

/** The core's settings that other plugins go by. */
export interface Limits {
  maxActiveSubagents: number
  maxResultChars: number
  whenFull: 'queue' | 'refuse'
  failOnChildError: boolean
}

export interface DeleteOptions {
  /** Its descendants too. A group's members always go with it. */
  recursive?: boolean
  /** Tells plugins that the caller is about to erase the logs, so that they keep nothing of the child either. */
  permanent?: boolean
}

export interface Deletion {
  /** Deepest first. */
  deleted: Child[]
  /** Those of `deleted` that are inside a tool that ignores cancellation. They close when it returns. */
  stillRunning: Child[]
  /** Descendants that were left as they are. */
  kept: Child[]
  /** What listeners of `subagent-templates/removed` have to tell. */
  notes?: string[]
  /** Sessions of earlier members of a deleted group, for a caller that erases logs. */
  formerSessions?: string[]
}
