import type {} from '@deepseek-ai/cordis'
import type { Route, ToolFilter } from '@dsh-subagent-suite/mapping-store'

export type { Route, ToolFilter }

export interface Template {
  id: string
  name: string
  description: string
  /** With `model`. Without either, or a `pool`, the child starts on its parent's route. */
  provider?: string
  model?: string
  pool?: string
  reasoningEffort?: string
  maxTokens?: number
  preset?: string
  persona?: string
  toolFilter?: ToolFilter
  permission?: 'read-only' | 'workspace-write'
  maxSteps?: number
}

/** On one id, the earlier origin wins. */
export type Origin = 'configured' | 'project' | 'user' | 'built-in'

export interface SourcedTemplate extends Template {
  origin: Origin
  /** Where it is written, such as a file's path. */
  location?: string
  /** Remarks that do not stop it being used. */
  notes?: string[]
}

export interface ListedTemplate extends SourcedTemplate {
  /** Why it cannot be used now. */
  problem?: string
}

/** Something that a source could not load. */
export interface Problem {
  location: string
  message: string
}

export interface Catalogue<T = ListedTemplate> {
  templates: readonly T[]
  problems: readonly Problem[]
}

/** Asked before every model request: answer from a cache, with the same object for as long as nothing changed. */
export type TemplateSource = (directory: string | undefined) => Promise<Catalogue<SourcedTemplate>>

export interface PoolProvider {
  has(pool: string): boolean
  /** The route that a new child starts on. It rejects if there is none. The spawn may still fail after this. */
  pick(pool: string, childId: string): Promise<Route>
}

/** `ended` is a child whose log cannot be read, so it cannot be opened. */
export type Status = 'working' | 'idle' | 'needs-user' | 'ended'

export interface Child {
  id: string
  parentId: string
  name: string
  templateId: string
  /** Epoch milliseconds. */
  createdAt: number
  /** Its own state. `needingUser` also covers its descendants. */
  status: Status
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
}

export interface Deletion {
  /** Deepest first. */
  deleted: Child[]
  /** Those of `deleted` that are inside a tool that ignores cancellation. They close when it returns. */
  stillRunning: Child[]
  /** Descendants that were left as they are. */
  kept: Child[]
}

/** Failures are errors with a `code`, and a message written for the model. */
export interface SubagentTemplates {
  /** Every template that a session in this directory can name. */
  catalogue(directory?: string): Promise<Catalogue>
  addSource(source: TemplateSource): () => void
  addPools(provider: PoolProvider): () => void

  /** Starts a child in the background. */
  spawn(request: SpawnRequest): Promise<Child>
  child(childId: string): Child | undefined
  childrenOf(parentId: string): Child[]
  /** Parents before their children. A child whose parent was deleted keeps that parent's id. */
  descendantsOf(sessionId: string): Child[]
  /** The child and those of its descendants that wait for the user. */
  needingUser(childId: string): Child[]
  /** What the children in this session's tree have spent, deleted ones included. */
  treeTokens(sessionId: string): number
  /** Whether the session is offered the tool that delegates: it is above `maxDepth`, and its filter allows it. */
  mayDelegate(sessionId: string): boolean
  /** Whether the session's tool filter, if it has one, lets it have the tool. */
  allowsTool(sessionId: string, toolName: string): boolean

  /** Sends a follow-up from the child's parent, and opens the child if it is closed. */
  message(childId: string, text: string, key?: string): Promise<void>
  /** Sends the child's question to its parent. */
  ask(childId: string, text: string, key?: string): Promise<void>
  /** @internal Marks the child as `asking` until the returned function is called. */
  awaitAnswer(childId: string): () => void
  /** Ends the child's turn. False if a tool that ignores cancellation still holds it after ten seconds. */
  stop(childId: string): Promise<boolean>
  /** Stops, archives and closes the child, and frees its name. Its log stays. */
  delete(childId: string, options?: { recursive?: boolean }): Promise<Deletion>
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
