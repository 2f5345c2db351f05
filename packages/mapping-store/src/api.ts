import type {} from '@deepseek-ai/cordis'
import type { Route } from '@dsh-subagent-suite/kit/common'

export type { Route }

/** Tool names, each of which may end in `*`. An empty `allow` means none. */
export interface ToolFilter {
  allow?: string[]
  deny?: string[]
}

/** A rule on single calls of a tool. The last one that matches a call decides, and a call that none matches is allowed. */
export interface ToolRule {
  /** A tool's name. Without a `pattern`, it may end in `*`. */
  tool: string
  /** A command, path, template, skill or address, with wildcards. Without it, the rule matches every call. */
  pattern?: string
  /** Has `pattern` match the value of this argument instead, for any tool. Only with `deny` or `ask`. */
  argument?: string
  /** The child's folder as seen from where a path `pattern` starts, such as `packages/web`. */
  folder?: string
  effect: 'allow' | 'ask' | 'deny'
  /** Each set of rules decides by itself, and the strictest answer holds. */
  set?: string
}

/** What a child took from its template, and keeps for life. Its persona is stored beside the record. */
export interface Profile {
  /** Where its first request goes. */
  route: Route
  pool?: string
  /** The template's own, for the routes of its pool that name none. */
  reasoningEffort?: string
  maxTokens?: number
  maxSteps?: number
  maxMinutes?: number
  maxRepeats?: number
  commandWaitSeconds?: number
  toolFilter?: ToolFilter
  toolRules?: ToolRule[]
  permission?: 'read-only' | 'workspace-write'
  resumeAfterRestart?: boolean
  /** @internal Its preset acts outside the sandbox, so its tools work only while it has full access. */
  needsFullAccess?: boolean
}

export interface ChildRecord {
  /** The child's session id. */
  id: string
  parentSessionId: string
  name: string
  templateId: string
  /** Epoch milliseconds. */
  createdAt: number
  cwd: string
  /** Absent from records of `dsh-subagent-templates`. */
  profile?: Profile
  /** @internal How many of its ended turns need no further report. If absent, none is replayed. */
  reportedTurns?: number
  /** @internal The turn that a foreground call returned, and that call's position in the parent's log. */
  returned?: { turn: number; call: number }
  /** @internal Rights that an ancestor was tightened to, which the child has yet to take. */
  ceiling?: { sandbox: 'read-only' | 'workspace-write' | 'danger-full-access'; approval: 'ask' | 'never' }
  /** @internal The sandbox that it gets back once its parent has left plan mode. Until then it is read-only. */
  beforePlan?: 'read-only' | 'workspace-write' | 'danger-full-access'
  /** @internal Its record was lost and worked out from the logs, so its template's limits are not known. */
  rebuilt?: boolean
  /** What plugins keep with the child, each under a key of its own. It must be JSON. */
  data?: Record<string, unknown>
  /** @internal The keys of the facts without which a turn of its is no success. */
  requiredFacts?: string[]
  /** @internal An outcome that a plugin put in place of the one in the log. */
  corrected?: { turn: number; outcome: string }
  /** @internal It is kept out of DSH's workspaces, where its folder would show as a new one. */
  unlisted?: boolean
  /** @internal Whether it was stopped, by `itself` or with a session `above` it. False once it has been resumed. */
  stopped?: 'itself' | 'above' | false
  /** @internal A delete has begun. The next start finishes it. */
  deleting?: boolean
  /** @internal The time of the last event that its log has copied from its parent's. */
  copiedUntil?: number
  /** @internal Its place in its parent's queue. The lowest goes first. */
  queuedAt?: number
  /** @internal A plugin keeps it from starting. `skipped` is why it was given up, and `round` counts how often. */
  waiting?: { for: string; round: number; skipped?: string }
  /** @internal The message whose images it was last given. */
  imagesOf?: string
  /** @internal How its last turn ended. It is set only once every turn is reported, so a start need not read its log. */
  outcome?: string
  /** @internal Makes it a group, which has members and no session. `run` counts like a turn, and `result` ends it. */
  group?: {
    option: string
    run: number
    result?: { outcome: string; text: string; limit?: string; facts?: object; bodyStart?: number }
    images?: object[]
    /** The parent's conversation at the call, which forked members start from. */
    history?: { logLength: number; tokens: number; hasImages: boolean }
  }
  /** @internal A member of a group whose results go to the group's parent. */
  detached?: boolean
  model?: string
  tokens?: number
  /** The user chose its model, so no pool may replace it. Only older records have it here, and newer ones in `data`. */
  userPickedRoute?: boolean
}

export type RecordChange = Partial<Omit<ChildRecord, 'id' | 'parentSessionId' | 'name' | 'createdAt'>>

/** Who delegated to whom. Reads see a change at once; its promise resolves when it would survive a crash. */
export interface SubagentChildren {
  /** Rises when the service gains something. It is absent from the first release. */
  readonly apiVersion: number
  get(childId: string): ChildRecord | undefined
  /** Oldest first. */
  childrenOf(parentId: string): ChildRecord[]
  /** Parents before their children. It includes those whose own parent was removed. */
  descendantsOf(sessionId: string): ChildRecord[]
  /** Session ids from the parent up to the top session, removed ones included. */
  ancestorsOf(sessionId: string): string[]
  /** @internal Every record, in no order. */
  all(): ChildRecord[]
  /** Throws if its file is missing or damaged. */
  personaOf(childId: string): string | undefined
  /** @internal Tokens spent by the removed descendants of a top session. */
  removedTokensOf(topId: string): number
  /** @internal Whether a top session was stopped, and the user has not written to it since. */
  isTopStopped(topId: string): boolean
  /** @internal */
  setTopStopped(topId: string, stopped: boolean): Promise<void>
  /** @internal Drops the stop and the spending that are stored for a top session. */
  forgetTop(topId: string): Promise<void>
  add(record: ChildRecord, persona?: string): Promise<void>
  /** Does nothing for an unknown child. A field set to undefined is dropped. */
  update(childId: string, change: RecordChange): Promise<void>
  remove(childId: string): Promise<void>
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    subagentChildren: SubagentChildren
  }
}
