// The calls that DSH's own page makes, under one set of names for both releases.
import { randomUUID } from 'node:crypto'
import type { DshLine } from './dsh/release.ts'
import { withoutFrames } from './model/frames.ts'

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

/** A running web app, and the cookie that 0.2 wants with every request. */
export interface Login {
  line: DshLine
  url: string
  cookie: string
}

export interface WebApi {
  /** Fetches a path, logged in. */
  fetch(path: string, init?: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> }): Promise<Response>
  /** Calls a method as the running release spells it. */
  rpc<T = unknown>(method: string, payload?: object): Promise<T>
  /** Calls a method that both releases have with the same request, such as `request('session', 'fork', …)`. */
  request<T = unknown>(subject: string, verb: string, request: object): Promise<T>
  /** Changes these settings of a row, as its settings page does. */
  configure(ns: string, patch: object): Promise<unknown>
  resetSettings(ns: string): Promise<unknown>
  createSession(options?: { cwd?: string; preset?: string }): Promise<string>
  /** Resolves once the prompt is accepted. It is text, or DSH's content blocks. */
  prompt(sessionId: string, text: string | object[], mode?: 'queue' | 'steer'): Promise<unknown>
  /** The page's stop button. */
  cancel(sessionId: string): Promise<unknown>
  /** Opens a closed session, as selecting it in the page does, and returns what its model picker shows. */
  open(sessionId: string): Promise<Selection>
  selectModel(sessionId: string, selection: Selection): Promise<unknown>
  /** Runs a slash command. */
  command(sessionId: string, line: string): Promise<unknown>
  setPermission(sessionId: string, preset: 'read-only' | 'workspace-write' | 'danger-full-access'): Promise<unknown>
  listSessions(): Promise<SessionRow[]>
  /** The whole log. Reading it opens nothing. */
  log(sessionId: string): Promise<LogEvent[]>
  /** The text of every user-role message in the log. */
  loggedMessages(sessionId: string): Promise<string[]>
}

type Outcome<T> = { ok: true; value: T } | { ok: false; error: { message: string; code: string } }
type Rpc = WebApi['rpc']
type Page = { entries: { event: LogEvent }[]; hasMore: boolean }

/** What the two releases spell differently. */
interface Dialect extends Pick<WebApi, 'request' | 'open' | 'command' | 'listSessions'> {
  settings(verb: string, change: object): Promise<unknown>
  /** A function that reads the log backwards, a page at a time. */
  pagesOf(sessionId: string): Promise<(beforeSeq?: number) => Promise<Page>>
}

const dialect01 = (rpc: Rpc): Dialect => ({
  request: (subject, verb, request) => rpc(`${subject}.${verb}`, request),
  settings: (verb, change) => rpc(`settings.${verb}`, change),
  open: async sessionId => (await rpc<{ current: Selection }>('session.models', { sessionId })).current,
  command: (agentId, line) => rpc('commands/execute', { args: { agentId, line, images: [] } }),
  listSessions: async () => (await rpc<{ items: SessionRow[] }>('session.list')).items,
  pagesOf: async sessionId => async beforeSeq => {
    const request = { sessionId, beforeSeq, maxMessages: 500 }
    const { events, hasMore } = await rpc<{ events: Page['entries']; hasMore: boolean }>('session.history', request)
    return { entries: events, hasMore }
  },
})

interface Projections {
  values: { modelSelection?: { next?: Selection; lastUsed?: Selection }; subagent?: { mode: string } }
}

function dialect02(rpc: Rpc): Dialect {
  const request: Dialect['request'] = (subject, verb, body) => rpc(`${subject}/${verb}`, { args: { request: body } })
  const listSessions: Dialect['listSessions'] = async () =>
    (await rpc<{ items: SessionRow[] }>('session/list', { args: { _request: {} } })).items
  const projectionsOf = async (sessionId: string): Promise<Projections['values']> =>
    (await request<Projections | null>('session', 'projections', { sessionId }))?.values ?? {}

  /** One of DSH's own subagents is read through its parent. */
  async function addressOf(sessionId: string): Promise<object> {
    const { subagent } = await projectionsOf(sessionId).catch(() => ({ subagent: undefined }))
    // DSH reads every session to list them, which is slow on a host that has run many tests.
    const row = subagent && (await listSessions()).find(each => each.sessionId === sessionId)
    if (!subagent || row?.origin !== 'subagent') return { kind: 'session', sessionId }
    return { kind: 'subagent', parentSessionId: row.parentSessionId, childSessionId: sessionId, mode: subagent.mode }
  }

  /** A page must name the log's end. The page learns it from a stream; a refusal names it too. */
  const endOf = (address: object): Promise<unknown> =>
    request('session', 'page', { address, throughSeq: 2 ** 31 }).catch((error: unknown) => {
      const [, end] = /past cursor (-?\d+)/.exec(String(error)) ?? []
      if (end === undefined) throw error
      return Number(end)
    })

  return {
    request,
    listSessions,
    settings: (verb, args) => rpc(`settings/${verb}`, { args }),
    async open(sessionId) {
      await rpc('commands/list', { args: { agentId: sessionId } })
      const { next, lastUsed } = (await projectionsOf(sessionId)).modelSelection ?? {}
      return next ?? lastUsed ?? (await rpc<{ default: Selection }>('session/modelCatalog', { args: {} })).default
    },
    command: (agentId, line) => rpc('commands/execute', { args: { agentId, line, submittedAttachments: [] } }),
    async pagesOf(sessionId) {
      const address = await addressOf(sessionId)
      const whole = { address, throughSeq: await endOf(address), maxMessages: 500 }
      return async beforeSeq => {
        type Records = { records: Page['entries']; hasMore: boolean }
        const { records, hasMore } = await request<Records>('session', 'page', { ...whole, beforeSeq })
        return { entries: records, hasMore }
      }
    },
  }
}

/** Takes the address that DSH printed. On 0.2 it holds a token, which is traded for a cookie. */
export async function logIn(line: DshLine, printed: string): Promise<Login> {
  const { headers } = await fetch(printed, { method: 'GET', redirect: 'manual' })
  return { line, url: new URL(printed).origin, cookie: headers.getSetCookie()[0]?.split(';')[0] ?? '' }
}

/** `login` is asked at each call, because a restart changes it. */
export function webApi(login: () => Login, defaultCwd: string): WebApi {
  const fetchPath: WebApi['fetch'] = (path, init) =>
    fetch(login().url + path, { ...init, headers: { cookie: login().cookie, ...init?.headers } })

  async function rpc<T>(method: string, payload: object = {}): Promise<T> {
    const response = await fetchPath(`/api/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    })
    if (!response.ok) throw new Error(`${method}: HTTP ${response.status} ${await response.text()}`)
    const { result } = (await response.json()) as { result: Outcome<T> }
    if (result.ok) return result.value
    throw Object.assign(new Error(`${method}: ${result.error.message}`), { code: result.error.code })
  }

  const [older, newer] = [dialect01(rpc), dialect02(rpc)]
  const dialect = (): Dialect => (login().line === '0.1' ? older : newer)
  const request: WebApi['request'] = (...args) => dialect().request(...args)

  async function log(sessionId: string): Promise<LogEvent[]> {
    const pageBefore = await dialect().pagesOf(sessionId)
    let events: LogEvent[] = []
    for (;;) {
      const { entries, hasMore } = await pageBefore(events[0]?.seq)
      events = [...entries.map(({ event }) => event), ...events]
      if (!hasMore) return events
    }
  }

  return {
    fetch: fetchPath,
    rpc,
    request,
    log,
    configure: (ns, patch) => dialect().settings('update', { ns, patch }),
    resetSettings: ns => dialect().settings('replace', { ns, section: {} }),
    async createSession({ cwd = defaultCwd, preset: agentPreset } = {}) {
      const { workspace } = await request<{ workspace: { workspaceId: string } }>('workspace', 'create', { path: cwd })
      const { workspaceId } = workspace
      return (await request<{ sessionId: string }>('session', 'create', { workspaceId, agentPreset })).sessionId
    },
    prompt(sessionId, text, mode = 'queue') {
      const content = typeof text === 'string' ? [{ type: 'text', text }] : text
      return request('session', 'prompt', { requestId: randomUUID(), sessionId, mode, content })
    },
    cancel: sessionId => request('session', 'cancel', { sessionId }),
    open: sessionId => dialect().open(sessionId),
    selectModel: (sessionId, selection) => request('session', 'selectModel', { sessionId, ...selection }),
    command: (sessionId, line) => dialect().command(sessionId, line),
    setPermission: (sessionId, preset) => dialect().command(sessionId, `/permission ${preset}`),
    listSessions: () => dialect().listSessions(),
    loggedMessages: async sessionId =>
      (await log(sessionId))
        .filter(event => event.type === 'user/message')
        .map(event => (event.data.content as { text?: string }[]).map(block => block.text).join(''))
        .map(withoutFrames),
  }
}
