import type {} from '@deepseek-ai/cordis'
import type { Route, ToolFilter, ToolRule } from '@dsh-subagent-suite/mapping-store'
import type { HookListener, HookValues } from './hooks.ts'

export type { Route, ToolFilter, ToolRule }

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json }

/** Values of the options that plugins add, by name. */
export type OptionValues = Record<string, Json>

export interface Template {
  id: string
  name: string
  description: string
  provider?: string
  /** Without `provider`, any name that a call could give. Without it or a `pool`, the child starts on its parent's route. */
  model?: string
  /** The models that a call may choose. */
  allowedModels?: string[]
  pool?: string
  reasoningEffort?: string
  maxTokens?: number
  preset?: string
  persona?: string
  toolFilter?: ToolFilter
  toolRules?: ToolRule[]
  permission?: 'read-only' | 'workspace-write'
  maxSteps?: number
  maxMinutes?: number
  maxRepeats?: number
  commandWaitSeconds?: number
  /** If the child dies with DSH, it goes on by itself at the next start. It wins over the row's setting. */
  resumeAfterRestart?: boolean
  /** In the config, an option can also be written beside the other keys. */
  options?: OptionValues
}

/** If two templates have the same id, the origin that is listed first here wins. */
export type Origin = 'configured' | 'project' | 'user' | 'built-in'

export interface SourcedTemplate extends Template {
  origin: Origin
  /** Where it is written, such as a file's path. */
  location?: string
  /** Where a template with the same id is written, whose place this configured one takes. */
  hides?: string
  /** Remarks that do not stop it being used. */
  notes?: string[]
  /** Those of `notes` that a parent reads again when it starts a child, because they touch its tools or model. */
  spawnNotes?: string[]
  /** Like `model`, but if it names no allowed model, the child starts on its parent's, with a note. */
  preferredModel?: string
}

export interface ListedTemplate extends SourcedTemplate {
  /** Why it cannot be used now. */
  problem?: string
}

/** Something that a source could not load. */
export interface Problem {
  location: string
  message: string
  /** The template that it was meant to be. Asking for that gives this problem. */
  templateId?: string
}

export interface Catalogue<T = ListedTemplate> {
  templates: readonly T[]
  problems: readonly Problem[]
}

/** Asked before every model request: answer from a cache, with the same object for as long as nothing changed. */
export type TemplateSource = (directory: string | undefined) => Promise<Catalogue<SourcedTemplate>>

export interface PoolProvider {
  has(pool: string): boolean
  /** Only pools that are named here can be chosen in a call. */
  names?(): string[]
  /** The route that a new child starts on. It rejects if there is none. The spawn may still fail after this. */
  pick(pool: string, childId: string, options?: PickOptions): Promise<Route>
}

/** For a pool that waits for a route. */
export interface PickOptions {
  /** Aborts when the parent is stopped. */
  signal?: AbortSignal
  /** Takes a line for the parent's model. */
  onNote?(this: void, note: string): void
}

/** What a model's name stands for: a provider and a model, or a pool. */
export type ModelChoice = Pick<Template, 'provider' | 'model' | 'pool' | 'reasoningEffort'>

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
  /** For people: the template editor shows it. */
  help: string
  /** Makes it an argument only, or a template field only. */
  only?: 'call' | 'template'
  /** Throws if a value that fits the schema is still wrong. The model reads the message. */
  check?(this: void, value: Json): void
  /** With this, a call that sets the option starts a group in place of a child. */
  group?: GroupRunner
}

/**
 * Runs groups. A group is listed, awaited, stopped and deleted like a child, but has no session. Its runner spawns
 * members with its `groupId`, reads their results with `lastResult`, and ends it with `finishGroup`.
 */
export interface GroupRunner {
  /** Stores what the group needs, before it has a record. Throws to refuse. */
  create(groupId: string, request: SpawnRequest & { ownFolder: string }): Promise<void>
  /** Takes a follow-up. Once this resolves, the group works until `finishGroup` is called again. */
  message(groupId: string, text: string): Promise<void>
  /** It finishes a stopped group as `stopped`, with what the group has so far. A stop of the group waits for that. */
  readonly reportsStops?: boolean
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

/**
 * What the suite saw of a turn, apart from what the child says. A plugin declares its own key here, with a type that
 * is plain JSON, and fills it with `Result.addFact`. Facts are stored, so a later version must still read them.
 */
export interface ResultFacts {
  /** The request that ended the turn. */
  error: { code: string; message: string }
  /** The last routes that failed, each with the one that replaced it. */
  switches: { from: string; to: string }[]
  /** The names of its own children that still work. It reports again after them. */
  stillWorking: string[]
  /** Its background commands that were still running when its turn ended, cut short. */
  stillRunning: string[]
  /** The parent got only the first `shown` characters. `path` is a file with all of them. */
  cut: { shown: number; total: number; path?: string }
}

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
  /** Its task or a follow-up waits until fewer of its siblings work. */
  queued?: boolean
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
  /** What plugins keep with it, each under a key of its own. */
  data: Readonly<Record<string, Json>>
  model?: string
  tokens: number
  /** Somebody stopped its last turn. */
  stopped: boolean
  /** Its last turn ended with no answer, though nobody stopped it. */
  failed: boolean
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

/** Failures are errors with a `code`, and a message written for the model. */
export interface SubagentTemplates {
  /** Rises when the service gains something. It is absent from the first release, 2 since the hooks, 3 since `spentBudgetOf`, and 4 since `addCheck`, `addListener` and `waitsFor`. */
  readonly apiVersion: number

  /** Every template that a session in this directory can name. */
  catalogue(directory?: string): Promise<Catalogue>
  /** @internal The templates of a config that lists none. */
  builtIns(): Template[]
  addSource(source: TemplateSource): () => void
  addPools(provider: PoolProvider): () => void
  /** Adds short names for models. `source` is asked each time a name is looked up. */
  addModelAliases(source: () => Readonly<Record<string, ModelChoice>>): () => void
  /** Throws if the name is taken, or DSH cannot use the schema. */
  addOption(option: Option): () => void
  /** The options that have been added, oldest first. */
  options(): Option[]
  addBudget(budget: Budget): () => void
  /**
   * Adds a listener with a declared place among the others. Lower orders run first, and those of `ctx.on` run at 0.
   * It gets no `next`: the one after it starts when it has finished.
   */
  addListener<K extends keyof HookValues>(hook: K, order: number, listener: HookListener<HookValues[K]>): () => void
  /** `source` is asked each time a child is shown, so it must answer from memory. */
  addFacts(source: (child: Child) => readonly ChildFact[]): () => void

  /** Starts a child in the background. */
  spawn(request: SpawnRequest): Promise<Child>
  child(childId: string): Child | undefined
  childrenOf(parentId: string): Child[]
  /** Parents before their children. A child whose parent was deleted keeps that parent's id. */
  descendantsOf(sessionId: string): Child[]
  /** The children that a session can name: its own, and the members of its groups. */
  reachableBy(sessionId: string): Child[]
  /** The session that delegated to the child. For a member of a group, that is the group's parent. */
  ownerOf(childId: string): string | undefined
  /** Reads the child's log, and runs the `result` hook on its last ended turn. Undefined if it has none. `omit` leaves facts out, with their wording. */
  lastResult(childId: string, options?: { omit?: readonly (keyof ResultFacts)[] }): Promise<TurnResult | undefined>
  /** @internal Learns how the children of a closed top session ended, which otherwise waits until it is opened. */
  catchUp(topId: string): Promise<void>
  /** The session at the top of this one's tree, which may be itself. */
  topOf(sessionId: string): string
  factsOf(childId: string): ChildFact[]
  /** The child and those of its descendants that wait for the user. */
  needingUser(childId: string): Child[]
  /** What the children in this session's tree have spent, deleted ones included. */
  treeTokens(sessionId: string): number
  /** A budget that this session's tree has spent, and its limit in words. */
  spentBudgetOf(sessionId: string): { name: Budget['name']; limit: string } | undefined
  limits(): Limits
  /** The name of the tool that delegates, which is a setting. */
  toolName(): string
  /** Whether a stop holds the session: its own, or that of a session above it. */
  isStopped(sessionId: string): boolean
  /** Whether the session is offered the tool that delegates: it is above `maxDepth`, and its filter allows it. */
  mayDelegate(sessionId: string): boolean
  /** Whether the session's tool filter, if it has one, lets it have the tool. */
  allowsTool(sessionId: string, toolName: string): boolean

  /** Changes what a waiting child waits for, or makes a skipped one wait again. Like the next two, it ignores any other child. */
  keepWaiting(childId: string, waitsFor: string): Promise<void>
  /**
   * Puts a waiting or skipped child in its parent's queue. It reads `moreTask` after its task; a group ignores that.
   * Prepare its folder first. A child that is stopped stays so, and starts when it is resumed.
   */
  startWaiting(childId: string, moreTask?: string): Promise<void>
  /** Ends a waiting child as `failed`, and tells its parent why, once. A message from the parent starts it anyway. */
  skipWaiting(childId: string, reason: string): Promise<void>

  setProgress(groupId: string, progress: GroupProgress): void
  /** Stores the group's result, which then reaches its parent once. It does nothing if the group has finished. */
  finishGroup(groupId: string, result: GroupResult): Promise<void>
  /** Closes a member that its group is done with, and sends its later results to the group's parent. */
  detach(memberId: string): Promise<void>
  /** Stores a value in the child's `data`, or drops it. Keep it small: every record is read at start. */
  setData(childId: string, key: string, value: Json | undefined): Promise<void>
  /** Sends a follow-up from the child's parent, and opens the child if it is closed. */
  message(childId: string, text: string, key?: string, options?: MessageOptions): Promise<void>
  /** Sends the child's question to its parent. */
  ask(childId: string, text: string, key?: string): Promise<void>
  /** @internal Marks the child as `asking` until the returned function is called. */
  awaitAnswer(childId: string): () => void
  /**
   * Ends the child's turn and background commands, and holds its descendants until it is written to. False if a
   * tool that ignores cancellation still holds it after ten seconds.
   */
  stop(childId: string): Promise<boolean>
  /** Like `stop`, for any session. It also cuts off the replies that its descendants are writing. */
  stopAll(sessionId: string): Promise<boolean>
  /** Stops, archives and closes the child, and frees its name. Its log stays. */
  delete(childId: string, options?: DeleteOptions): Promise<Deletion>
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    subagentTemplates: SubagentTemplates
  }
  interface Events {
    /** A child appeared, changed or was deleted. */
    'subagent-templates/change'(childId: string, parentId: string): void
  }
}
