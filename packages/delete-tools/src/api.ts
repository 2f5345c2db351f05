import type {} from '@deepseek-ai/cordis'

/** One of DSH's own subagents, as an ancestor sees it. */
export type Subagent = {
  kind: 'child'
  id: string
  parentId: string
  /** 1 for a direct child. */
  depth: number
  /** As in DSH, `running` means open, though it may be idle. */
  activity: 'running' | 'inactive'
  /** `one-shot`, `continuable`, `external` or `unknown`. */
  mode: string
  label: string
  hasChildren: boolean
  /** False once its log is gone. */
  present: boolean
  /** Why DSH cannot read its log. */
  unreadable?: string
}

export interface Filter {
  activity?: string
  mode?: string
  includeAbsent?: boolean
}

export interface Target {
  /** The ancestor that asks. It need not be open. */
  callerId: string
  subagentId: string
  recursive?: boolean
}

export type Released = {
  sessionId: string
  released: true
  /** It was in a turn. */
  stopped: boolean
  /** Its agent was open. */
  drained: boolean
}

export type Deleted = {
  sessionId: string
  deleted: boolean
  alreadyAbsent: boolean
  /** It was taken off the caller's team. */
  dismissed: boolean
  stopped: boolean
  drained: boolean
  /** Its session was open. */
  detached: boolean
  dirRemoved: boolean
  projRemoved: boolean
  /** A workspace or the archive listed it. */
  workspaceRemoved: boolean
  /** Open pages were told. */
  refreshPulse: boolean
}

/** Every list is deepest first. */
export type Release = { released: string[]; results: Released[] }
export type Removal = { deleted: string[]; already_absent: string[]; results: Deleted[] }

export interface EraseOptions {
  /** Lets their subagents go with them. */
  recursive?: boolean
  /** Runs once everything has stopped and every check has passed, before anything is removed. */
  beforeRemoving?(this: void): Promise<unknown>
}

export interface Erased {
  sessionIds: string[]
  /** The surviving sessions that lost a subagent. */
  parentIds: string[]
}

/** Failures are errors with a `code`, and a message written for the model. */
export interface SubagentRemoval {
  /** The session's whole tree, each parent before its children. */
  list(callerId: string, filter?: Filter): Promise<Subagent[]>
  /** Stops and closes a descendant. Its log stays. */
  release(target: Target): Promise<Release>
  /** Stops a descendant and erases it for good. */
  delete(target: Target): Promise<Removal>
  /** Like `delete`, for sessions of any kind. The caller answers for owning them. */
  erase(sessionIds: readonly string[], options?: EraseOptions): Promise<Removal>
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    subagentRemoval: SubagentRemoval
  }
  interface Events {
    /** Once for each delete that removed anything. */
    'subagent-removal/erased'(erased: Erased): void
  }
}
