import type {} from '@deepseek-ai/cordis'
import type {
  Catalogue,
  Json,
  ModelChoice,
  OptionValues,
  PoolProvider,
  Template,
  TemplateSource,
  Vetted,
} from '@dsh-subagent-suite/template-library'
import type { HookListener, HookValues } from './hooks.ts'
import type {
  Budget,
  Child,
  ChildFact,
  DeleteOptions,
  Deletion,
  GroupProgress,
  GroupResult,
  Limits,
  MessageOptions,
  Option,
  ReplyTool,
  ResultFacts,
  SpawnRequest,
  TurnResult,
} from './types.ts'

/** Failures are errors with a `code`, and a message written for the model. */
export interface SubagentTemplates {
  /** Rises when the service gains something. It is absent from the first release, 2 since the hooks, 3 since `spentBudgetOf`, and 4 since `addCheck`, `addListener` and `waitsFor`. */
  readonly apiVersion: number

  /** Every template that a session in this directory can name. */
  catalogue(directory?: string): Promise<Catalogue>
  /** @internal The templates of a config that lists none. */
  builtIns(): Template[]
  /** @internal What is wrong with these names of models and these options of a template. */
  vet(models: readonly string[], options: OptionValues): Promise<Vetted>
  addSource(source: TemplateSource): () => void
  addPools(provider: PoolProvider): () => void
  /** Adds short names for models. `source` is asked each time a name is looked up. */
  addModelAliases(source: () => Readonly<Record<string, ModelChoice>>): () => void
  /** Throws if the name is taken, or DSH cannot use the schema. */
  addOption(option: Option): () => void
  /** The options that have been added, oldest first. */
  options(): Option[]
  addBudget(budget: Budget): () => void
  /** It only declares the tool. Give it to a child with `Opening.addTool`, or lend it. */
  addReplyTool(tool: ReplyTool): () => void
  /** @internal */
  isReplyTool(name: string): boolean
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
  /**
   * Reads the child's log, and runs the `result` hook on its last ended turn. Undefined if it has none. `omit` leaves
   * facts out, with their wording.
   */
  lastResult(childId: string, options?: { omit?: readonly (keyof ResultFacts)[] }): Promise<TurnResult | undefined>
  /** @internal The uncut text of each turn in a child's log, also after a delete. */
  turnTextsOf(childId: string): Promise<string[]>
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
  /** Whether the session may ask the model nothing, because it or a session above it was stopped. */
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
  /**
   * Ends a waiting child as `failed`, and tells its parent why, once. A message from the parent starts it anyway.
   * With `facts`, the card draws those in place of `reason`.
   */
  skipWaiting(childId: string, reason: string, facts?: Partial<ResultFacts>): Promise<void>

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
   * Ends the child's turn and background commands, and stops its descendants, until it is written to. False if it
   * is still inside a tool that ignores cancellation after ten seconds.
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
