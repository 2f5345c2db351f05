// The public types of templates. The core publishes them.
import type { Route, ToolFilter, ToolRule } from '@dsh-subagent-suite/mapping-store'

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

/** @internal */
export interface Vetted {
  unknownModels: string[]
  /** Names that would do, as a list in words. */
  knownModels: string
  /** The cause, by the option's name. */
  wrongOptions: Record<string, string>
}
