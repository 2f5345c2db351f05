// Works out lost records from the logs of the children and their parents.
import type { Context } from '@deepseek-ai/cordis'
import { archivedIds } from '@dsh-subagent-suite/host/agents'
import {
  isChildId,
  type LogEvent,
  readLogEvents,
  readOrigin,
  storedHeaders,
  whenLogsOpen,
} from '@dsh-subagent-suite/host/log'
import { finishesWithin } from '@dsh-subagent-suite/kit/plugin'
import { respell } from '@dsh-subagent-suite/kit/unstable'
import type { ChildRecord } from './api.ts'

const PATIENCE_MS = 10_000

interface Call {
  prompt: string
  name?: unknown
  template?: unknown
  run_in_background?: unknown
}

/** The arguments of each call that delegated, whatever the tool is named. */
export function delegationsIn(events: readonly LogEvent[]): Call[] {
  return events.flatMap(event => {
    try {
      // A follow-up has a name and a message too.
      if (event.kind !== 'call-start' || event.name === 'message_subagent') return []
      const call = respell('subagent', JSON.parse(event.args) as Record<string, unknown>)
      return typeof call.prompt === 'string' && call.prompt ? { ...call, prompt: call.prompt } : []
    } catch {
      return []
    }
  })
}

/** Of the calls that gave no name, the one with most of the task, since a short prompt is part of many. */
export const callFor = (calls: readonly Call[], name: string, task: string): Call | undefined =>
  calls.findLast(call => call.name === name) ??
  calls
    .filter(call => !call.name && task.includes(call.prompt))
    .toSorted((a, b) => a.prompt.length - b.prompt.length)
    .at(-1)

/** Records for the stored children that are neither known nor deleted. A batch has no log, so its items get none. */
export async function rebuildRecords(ctx: Context, isKnown: (id: string) => boolean): Promise<ChildRecord[]> {
  if (!(await finishesWithin(whenLogsOpen(ctx), PATIENCE_MS))) throw new Error('DSH did not open its session logs')
  const headers = new Map((await storedHeaders(ctx)).map(header => [header.id as string, header]))
  const archived = new Set(archivedIds(ctx))
  const delegations = new Map<string, Call[]>()
  const records: ChildRecord[] = []
  for (const [id, { cwd = process.cwd(), createdAt }] of headers) {
    const origin = isChildId(id) && !isKnown(id) && !archived.has(id) && (await readOrigin(ctx, id))
    if (!origin || !headers.has(origin.parentId)) continue
    const { parentId, name, route, task } = origin
    const calls = delegations.get(parentId) ?? delegationsIn((await readLogEvents(ctx, parentId).catch(() => [])) ?? [])
    delegations.set(parentId, calls)
    const call = callFor(calls, name, task)
    records.push({
      id,
      parentSessionId: parentId,
      name,
      templateId: typeof call?.template === 'string' ? call.template : 'unknown',
      createdAt,
      cwd,
      rebuilt: true,
      ceiling: { sandbox: 'read-only', approval: 'ask' },
      model: route?.model,
      // The channel drops a result that the parent has, but it never saw the answer to a foreground call.
      reportedTurns: String(call?.run_in_background) === 'false' ? 1 : 0,
      ...(cwd !== headers.get(parentId)?.cwd && { unlisted: true }),
    })
  }
  return records
}
