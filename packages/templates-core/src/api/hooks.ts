// The events through which another plugin takes part in a child's life. None of them can change its rights.
import type {} from '@deepseek-ai/cordis'
import type { Route } from '@dsh-subagent-suite/mapping-store'
import type { Json, OptionValues, SourcedTemplate } from '@dsh-subagent-suite/template-library'
import type { Child, Outcome, ResultFacts, SpawnRequest } from './types.ts'

/** A copy of a session's conversation. Only `Plan.parentHistory` makes one. */
export interface History {
  /** An estimate, with the system prompt and the tools. */
  readonly tokens: number
  readonly hasImages: boolean
}

/** A child that has been admitted, and has no session yet. */
export interface Plan {
  readonly id: string
  /** Its `options` are the template's, with the call's laid over them. */
  readonly request: Readonly<SpawnRequest & { options: OptionValues }>
  readonly template: Readonly<SourcedTemplate>
  /** Where its first request goes. */
  readonly route: Readonly<Route>
  /** A path that is reserved for this child. A listener that creates it also removes it. */
  readonly ownFolder: string
  /**
   * Starts as the parent's folder. A child that may write can be moved only to a folder inside that one
   * or inside `ownFolder`, unless its parent has full access.
   */
  cwd: string
  prompt: string
  /** What the child's model reads before the prompt. The task's card in the chat leaves it out. */
  leadIn?: string
  /**
   * Keeps the child from starting until the service's `startWaiting` is called. It completes "waits for …" in the list
   * and the panel. The child is `queued` meanwhile, takes no working place, and outlasts a restart.
   */
  waitsFor?: string
  /** The conversation that the child starts from. Without it, the child sees only its prompt. */
  history?: History
  /** The parent's conversation as it is now, or for a member of a group as it was when the group began. */
  parentHistory(): History
  /** Stored with the child, as `Child.data`. */
  readonly data: Record<string, Json>
  /** A turn whose result lacks one of these facts is a failure, so a verdict holds while its plugin is not loaded. */
  readonly requiredFacts: (keyof ResultFacts)[]
  /** Lines for the parent's model, added to what the `subagent` tool returns. */
  readonly notes: string[]
  /** Aborts when the call that asked for the child is stopped. */
  readonly signal?: AbortSignal
  /** Registers what undoes a listener's work if the child does not start. The last registered runs first. */
  onFailure(this: void, undo: () => unknown): void
}

/** What a child has done in one turn. */
export interface TurnRecord {
  /** In order. `args` is the JSON text that the model wrote. */
  readonly calls: readonly { tool: string; args: string }[]
  /** How many of the calls it made before it read its latest message, or the end of a background command. */
  readonly earlierCalls?: number
  /** Its replies that called no tool. */
  readonly answers: readonly string[]
  /** Its last call asked its parent a question, and no message has come since. */
  readonly awaitsAnswer?: boolean
}

export interface ChildToolCall {
  readonly signal: AbortSignal
  /** The turn so far, with this call. */
  readonly turn: TurnRecord
  /** Ends the turn after this step, with no further model request. It counts only if the tool then returns. */
  endTurn(this: void): void
}

/** A tool for one child. The child's tool filter applies to it. */
export interface ChildTool {
  name: string
  description: string
  /** The JSON Schema of an object. The tool checks its arguments itself. */
  parameters: object
  /** The model reads the text that it returns, or the message of its error. */
  execute(args: Record<string, Json>, call: ChildToolCall): string | Promise<string>
}

/** A child whose agent is about to make its first request. What is added lasts until the agent closes. */
export interface Opening {
  readonly child: Child
  addTool(tool: ChildTool): () => void
  /** Adds text to what the child is told about its situation. */
  addPrompt(text: string): () => void
  beforeTurnEnd(reminder: Reminder): () => void
  addCheck(check: TurnCheck): () => void
}

/** Asked when a turn is about to end. If it gives a text, the child gets that as a message and goes on. */
export type Reminder = (turn: TurnRecord) => string | undefined | Promise<string | undefined>

/**
 * Judges a turn that is about to end, once its background commands have ended and no reminder has sent it back. It may
 * take minutes: the child counts as working, and its `maxMinutes` clock is paused. If it gives a text, the child gets
 * that and goes on in the same turn, whose end is checked again. `number` is the `turn` that the result will have.
 *
 * A stop aborts `signal`, and the turn ends as `stopped`. If DSH is killed it ends as `died`, and if the check throws
 * as `failed`. A turn that fails or is cut off by itself is not checked.
 */
export type TurnCheck = (turn: TurnRecord & { number: number }, signal: AbortSignal) => Promise<string | undefined>

/** A message from the parent that is about to be sent. */
export interface FollowUp {
  readonly child: Child
  text: string
  /** Lines for the parent's model. */
  readonly notes: string[]
  /** Aborts when the child, or a session above it, is stopped. */
  readonly signal: AbortSignal
}

export type Activity =
  | { kind: 'step-start' | 'step-end' }
  /** `args` is the JSON text that the model wrote. */
  | { kind: 'call-start'; callId: string; tool: string; args: string }
  | { kind: 'call-end'; callId: string; failed: boolean }

/** A turn's result on its way to the parent. After a crash the same turn can come again. */
export interface Result extends TurnRecord {
  readonly child: Child
  /** The turn's number, from 1. */
  readonly turn: number
  /**
   * Only `answered` is a success. Set `failed` to reject an answer: its text is kept, and the turn counts as failed
   * everywhere, also after a restart or if the hook runs again.
   */
  outcome: Outcome
  /** The body. It is cut to `maxResultChars` afterwards. */
  text: string
  /** The answer as data. */
  value?: Json
  /** An answer then starts no turn of the parent's, which reads it with its next one. Set it only if another result is sure to follow. */
  quiet?: boolean
  /** Those of the core and of earlier listeners. */
  readonly facts: Readonly<Partial<ResultFacts>>
  /**
   * Adds a fact, or replaces the one with that key. Programs and cards read `data`. The parent's model reads
   * `wording`, outside the frame of the child's text, and so does the user if no card knows the key.
   */
  addFact<K extends keyof ResultFacts>(this: void, key: K, data: ResultFacts[K], wording?: string): void
  /** Short lines that have no data. They follow the facts. */
  readonly notes: string[]
}

/** A child that has been stopped for good. Its record goes once the listeners are done. */
export interface Removal {
  readonly child: Child
  /** It is inside a tool that ignores cancellation, and may still change files. */
  readonly stillRunning: boolean
  /** Its log is about to be erased. */
  readonly permanent: boolean
  /** A group's runner adds the sessions of members that it has deleted, so that they are erased too. */
  readonly formerSessions: string[]
  /** Lines for whoever deleted it. */
  readonly notes: string[]
}

/** The hooks whose listeners run one after another, each with the value that they get. */
export interface HookValues {
  prepare: Plan
  'prepare-group': Plan
  open: Opening
  'follow-up': FollowUp
  result: Result
}

export type HookListener<T> = (value: T) => void | Promise<void>

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** Waterfall. A listener that throws refuses the spawn with its message. */
    'subagent-templates/prepare'(plan: Plan, next: () => Promise<void>): void | Promise<void>
    /**
     * Waterfall. Comes in place of `prepare` for a group, whose members each get `prepare` when they start. It is for
     * what they must all take from the time of the call.
     */
    'subagent-templates/prepare-group'(plan: Plan, next: () => Promise<void>): void | Promise<void>
    /** Serial. It comes each time the child's agent is opened, also after a restart. */
    'subagent-templates/open'(opening: Opening): void | Promise<void>
    /** Waterfall. A listener that throws refuses the message. */
    'subagent-templates/follow-up'(followUp: FollowUp, next: () => Promise<void>): void | Promise<void>
    'subagent-templates/activity'(childId: string, activity: Activity): void
    /** Waterfall. */
    'subagent-templates/result'(result: Result, next: () => Promise<void>): void | Promise<void>
    /** Parallel. If DSH dies before the record has gone, it comes again at the next start. */
    'subagent-templates/removed'(removal: Removal): void | Promise<void>
  }
}
