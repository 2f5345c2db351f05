// The calls that DSH's own page makes.
import { randomUUID } from 'node:crypto'

export interface LogEvent {
  type: string
  seq: number
  time: number
  data: Record<string, unknown>
}

export interface SessionRow {
  sessionId: string
  running: boolean
  cwd?: string
  [field: string]: unknown
}

export interface Selection {
  provider: string
  model: string
  reasoningEffort?: string
}

export interface WebApi {
  rpc<T = unknown>(method: string, payload?: object, channel?: string): Promise<T>
  createSession(options?: { cwd?: string; preset?: string }): Promise<string>
  /** Resolves once the prompt is accepted. */
  prompt(sessionId: string, text: string, mode?: 'queue' | 'steer'): Promise<unknown>
  /** The page's stop button. */
  cancel(sessionId: string): Promise<unknown>
  /** Opens a closed session, as selecting it in the page does, and returns what its model picker shows. */
  open(sessionId: string): Promise<Selection>
  selectModel(sessionId: string, selection: Selection): Promise<unknown>
  setPermission(sessionId: string, preset: 'read-only' | 'workspace-write' | 'danger-full-access'): Promise<unknown>
  listSessions(): Promise<SessionRow[]>
  /** The whole log. Reading it opens nothing. */
  log(sessionId: string): Promise<LogEvent[]>
  /** The text of every user-role message in the log. */
  loggedMessages(sessionId: string): Promise<string[]>
}

type Outcome<T> = { ok: true; value: T } | { ok: false; error: { message: string; code: string } }

export function webApi(url: () => string, defaultCwd: string): WebApi {
  async function rpc<T>(method: string, payload: object = {}, channel = '/api'): Promise<T> {
    const response = await fetch(`${url()}${channel}/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    })
    if (!response.ok) throw new Error(`${method}: HTTP ${response.status} ${await response.text()}`)
    const { result } = (await response.json()) as { result: Outcome<T> }
    if (result.ok) return result.value
    throw Object.assign(new Error(`${method}: ${result.error.message}`), { code: result.error.code })
  }

  async function log(sessionId: string, beforeSeq?: number): Promise<LogEvent[]> {
    type Page = { events: { event: LogEvent }[]; hasMore: boolean }
    const page = await rpc<Page>('session.history', { sessionId, beforeSeq, maxMessages: 500 })
    const events = page.events.map(({ event }) => event)
    return page.hasMore ? [...(await log(sessionId, events[0]?.seq)), ...events] : events
  }

  return {
    rpc,
    log,
    async createSession({ cwd = defaultCwd, preset } = {}) {
      const { workspace } = await rpc<{ workspace: { workspaceId: string } }>('workspace.create', { path: cwd })
      const request = { workspaceId: workspace.workspaceId, agentPreset: preset }
      return (await rpc<{ sessionId: string }>('session.create', request)).sessionId
    },
    prompt: (sessionId, text, mode = 'queue') =>
      rpc('session.prompt', { sessionId, mode, content: [{ type: 'text', text }] }),
    cancel: sessionId => rpc('session.cancel', { sessionId }),
    open: async sessionId => (await rpc<{ current: Selection }>('session.models', { sessionId })).current,
    selectModel: (sessionId, selection) => rpc('session.selectModel', { sessionId, ...selection }),
    setPermission: (agentId, preset) =>
      rpc('commands/execute', { args: { agentId, line: `/permission ${preset}`, images: [] } }),
    listSessions: async () => (await rpc<{ items: SessionRow[] }>('session.list')).items,
    loggedMessages: async sessionId =>
      (await log(sessionId))
        .filter(event => event.type === 'user/message')
        .map(event => (event.data.content as { text?: string }[]).map(block => block.text).join('')),
  }
}
