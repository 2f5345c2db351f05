// What a child's own log says of it, for when it has no record.
import type { Context } from '@deepseek-ai/cordis'
import type { SessionHeader } from '@deepseek-ai/dsh-session'
import type { Route } from '../dsh.ts'
import { hasNewerLogs } from '../newer.ts'
import { readLog } from './events.ts'
import { toLogEvent } from './log-event.ts'
import { textOf } from './messages.ts'
import { isSuiteMessageId, senderOf } from './sender.ts'

export interface ChildOrigin {
  id: string
  /** Who gave it its task. */
  parentId: string
  /** Its first title, which DSH cuts at 80 bytes. */
  name: string
  route: Route | undefined
  /** The message that gave it its task. */
  task: string
}

/** Undefined if the log is gone or cannot be read, or if the child never got its task. */
export async function readOrigin(ctx: Context, id: string): Promise<ChildOrigin | undefined> {
  const log = await readLog(ctx, id).catch(() => undefined)
  const raw = log?.events.slice(log.inherited) ?? []
  const events = raw.flatMap(each => toLogEvent(each) ?? [])
  const task = events
    .flatMap(event => (event.kind === 'inbox' ? event.inserted : []))
    .find(({ id }) => isSuiteMessageId(id))
  const parentId = task && senderOf(task)
  const name = raw.find(each => each.type === 'session/title')?.data.title ?? id
  return parentId
    ? { id, parentId, name, task: textOf(task.content), route: events.find(event => event.kind === 'request')?.route }
    : undefined
}

interface LogStore {
  list(): Promise<(SessionHeader | { header: SessionHeader })[]>
}

export async function storedHeaders(ctx: Context): Promise<SessionHeader[]> {
  const store: LogStore | undefined = ctx.get('sessionPersistence')
  return ((await store?.list()) ?? []).map(row => ('header' in row ? row.header : row))
}

const started = (ctx: Context, services: string[]): Promise<void> =>
  new Promise(resolve => void ctx.inject(services, () => resolve()))

/** Resolves once stored logs and the archive can be read. That may be before DSH has finished starting. */
export async function whenLogsOpen(ctx: Context): Promise<void> {
  await started(ctx, ['sessionPersistence', 'workspaceRegistry'])
  if (hasNewerLogs(ctx)) await started(ctx, ['sessionQuery'])
}
