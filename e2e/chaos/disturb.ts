// Stops, archives and deletes, and the check that no request follows one.
import { randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Host, LogEvent } from '../rig/index.ts'
import type { Logs } from './audit.ts'
import { MORE_WORK } from './workload.ts'

export const KINDS = ['stop', 'stop all', 'archive', 'delete'] as const
type Kind = (typeof KINDS)[number]

/** The session and all below it must ask nothing from `at` to `until`. Both are epoch milliseconds. */
export interface Disturbance {
  kind: Kind
  sessionId: string
  at: number
  until: number
}

/** Runs inside the host. */
const ACTS: Record<Exclude<Kind, 'stop'>, Parameters<Host['inside']>[0]> = {
  'stop all': (ctx, id) => ctx.subagentTemplates.stopAll(id as string),
  archive: (ctx, id) => {
    const workspaces = ctx.workspaceRegistry as { archiveSession(id: unknown, options: object): Promise<unknown> }
    return workspaces.archiveSession(id, { stopActivity: true })
  },
  delete: (ctx, id) => ctx.subagentTemplates.delete(id as string, { recursive: true }),
}

/** Gives a top session work, and disturbs it at a random moment after its first child has started. */
export async function disturb(host: Host, top: string, kind: Kind): Promise<Disturbance> {
  await host.prompt(top, MORE_WORK)
  const child = await host.until((ctx, id) => ctx.subagentTemplates.childrenOf(id)[0]?.id, top)
  await sleep(randomInt(600))
  const sessionId = kind === 'delete' ? child : top
  await (kind === 'stop' ? host.cancel(top) : host.inside(ACTS[kind], sessionId))
  return { kind, sessionId, at: Date.now(), until: Infinity }
}

function parentOf(log: LogEvent[]): string | undefined {
  const inserted = log.flatMap(({ data }) => (data.inserted ?? []) as { source: { senderSessionId?: string } }[])
  return inserted[0]?.source.senderSessionId
}

/** The logs of a session and of all below it. A child's first message names its parent. */
export function treeOf(logs: Logs, rootId: string): Logs {
  const isInTree = (id: string | undefined): boolean =>
    id !== undefined && (id === rootId || isInTree(parentOf(logs.get(id) ?? [])))
  return new Map([...logs].filter(([id]) => isInTree(id)))
}

/** When each step that reached the model began. One that a stop ended before its request has no reply. */
function requestTimesIn(log: LogEvent[]): number[] {
  const stepOf = ({ data }: LogEvent): string => JSON.stringify([data.turn, data.step])
  const answered = new Set(log.filter(({ type }) => type === 'assistant/message').map(stepOf))
  return log.filter(event => event.type === 'step/start' && answered.has(stepOf(event))).map(({ time }) => time)
}

export const requestsAfter = (logs: Logs, { sessionId, at, until }: Disturbance): number =>
  [...treeOf(logs, sessionId).values()].flatMap(requestTimesIn).filter(time => time > at && time < until).length
