// What DSH 0.2 offers that 0.1.0-rc.8, whose types we compile against, does not. Every member is
// optional: callers choose by what is there, never by a version number.
import type { Context } from '@deepseek-ai/cordis'
import type { TokenUsage } from '@deepseek-ai/dsh-llm'
import type { Agent, ContentBlock, Route, Session, SessionEvent } from './dsh.ts'

export interface NewerSession {
  /** Replaces `events`. */
  snapshotEvents?(): readonly SessionEvent[]
  /** Replaces `header.seedLength`. */
  inheritedEventCount?: number
}

export interface NewerPrompt {
  getSectionOrder?(name: 'DEPLOYMENT_PERSONA_PREFIX'): number
  getContextOrder?(name: 'SUBAGENT_DELEGATION'): number
}

export interface NewerWorkspaces {
  archiveSession(id: string, options: { stopActivity: boolean }): Promise<void>
}

/** No public call lists an agent's tools before 0.2.2. */
export interface ToolLister {
  /** In 0.2.2 and 0.2.3-alpha.2. */
  definitions?(scope: Agent): readonly { name: string }[]
  /** Replaces `definitions`. */
  getAll?(scope: Agent): readonly { name: string }[]
}

export const toolListerOf = (ctx: Context): ToolLister => ctx.get('tools') as unknown as ToolLister

/**
 * True from 0.2.2 on. There a public call lists tools, DSH's `subagent` is inherited like any other, and a step's
 * tools are fixed before its prompt is assembled.
 */
export const hasNewerTools = (ctx: Context): boolean =>
  toolListerOf(ctx).definitions !== undefined || toolListerOf(ctx).getAll !== undefined

export interface NewerAgent {
  /** From 0.2.2 on. It is the only way to change the route, and holds from the next step. */
  model?: { current?(): Route | undefined; select(route: Route): void }
}

/** From 0.2 on, stored logs are read through `sessionQuery`. */
export const hasNewerLogs = (ctx: Context): boolean => !('inspect' in (ctx.get('sessionPersistence') ?? {}))

interface NewerServices {
  workspaceChanges: { summary(sessionId: string, seq: number): { files: readonly object[] } | undefined }
  profileContext: { patchPath: string }
  sessionController: { resolveAgent(id: string): Promise<{ agent: Agent } | { error: Error }> }
  sessionQuery: {
    observeSession?(
      id: string,
      options: { projectionMode: 'none' },
    ): Promise<Disposable & { events: readonly SessionEvent[]; inheritedEventCount: number }>
  }
  /** Where it exists, DSH gives each agent a `subagent` tool of its own. */
  subagentModelSelection: object
  /** The shells that the user has opened in the page. */
  terminalController: { list(sessionId: string): unknown[] }
  workingDirectory: { get(session: Session): string; set(agent: Agent, path: string): Promise<string> }
}

export const newerService = <K extends keyof NewerServices>(ctx: Context, name: K): NewerServices[K] | undefined =>
  ctx.get(name as string) as NewerServices[K] | undefined

/** Only the web app can open a session again. */
export const canReopen = (ctx: Context): boolean =>
  (newerService(ctx, 'sessionController') ?? ctx.get('apiProxy' as string)) !== undefined

/** Whether each session's log is a file. A later DSH can keep them in a database. */
export const keepsLogFiles = (ctx: Context): boolean => ctx.get('sessionPersistence')?.name.includes('jsonl') === true

interface NewerEvents {
  /** A request that gave no message, with all that it streamed. */
  'assistant/attempt': { stream: { type: string; texts?: string[]; chunk?: { usage?: TokenUsage } }[] }
  'model/selection': { model: string }
  /** A call made from `run_code`. These two were `tool/code-dispatch…`. */
  'tool/ptc-dispatch-start': { subCallId: string; name: string }
  'tool/ptc-dispatch': { subCallId: string; isError?: boolean }
  /** Replaces the `system` of a request's header. */
  'system/message': { message: { content: ContentBlock[] } }
}

/** The event's data, if it is of this type. */
export const newerEvent = <K extends keyof NewerEvents>(event: SessionEvent, type: K): NewerEvents[K] | undefined =>
  (event.type as string) === type ? (event.data as unknown as NewerEvents[K]) : undefined
