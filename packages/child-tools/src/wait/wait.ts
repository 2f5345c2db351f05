import type { Agent } from '@dsh-subagent-suite/kit/agents'
import { inboxOf, isFromUser, senderOf } from '@dsh-subagent-suite/kit/log'
import { until } from '@dsh-subagent-suite/kit/plugin'
import type { Child } from '@dsh-subagent-suite/templates-core'
import type { ToolDeps } from '../deps.ts'
import { type Ending, endingOf, type WaitState, type Snapshot, type Progress, progressOf } from './progress.ts'

const CHANGES = ['subagent-templates/change', 'subagent-delivery/change', 'agent/inbox/inserted'] as const

export interface Wait {
  caller: Agent
  /** Undefined means all. */
  named: readonly Child[] | undefined
  until: WaitState['until']
  signal: AbortSignal
}

export interface Summary extends Record<Progress, string[]> {
  /** Those of `finished` that were stopped or deleted, with no result to follow. */
  stopped: string[]
  ending: Ending | undefined
}

/** Carries no content: it only holds until the channel has put the messages in the caller's inbox. */
export async function wait({ ctx, templates, channel }: ToolDeps, request: Wait): Promise<Summary> {
  const { caller, named, signal } = request
  const parentId = templates.child(caller.id)?.parentId

  function look(): (child: Child) => Snapshot {
    const unread = channel.inspect({ to: caller.id }).filter(message => message.unread && message.state === 'pending')
    const sent = new Set(unread.map(({ purpose, from }) => `${purpose}:${from.sessionId}`))
    return ({ id }) => ({
      child: templates.child(id),
      descendants: templates.descendantsOf(id),
      unreadResult: sent.has(`result:${id}`),
      unreadQuestion: sent.has(`question:${id}`),
    })
  }

  const targets = named ?? templates.childrenOf(caller.id)
  const atStart = look()
  const hasNews = (child: Child): boolean => atStart(child).unreadResult || progressOf(atStart(child)) !== 'finished'
  // "Any of them" cannot mean one whose result the caller has already read.
  const awaited = named ?? targets.filter(hasNews)

  function read(): Ending | undefined {
    const snapshotOf = look()
    return endingOf({
      until: request.until,
      awaited: awaited.map(child => progressOf(snapshotOf(child))),
      hasQuestion: templates.reachableBy(caller.id).some(child => snapshotOf(child).unreadQuestion),
      hasMessage: inboxOf(caller).some(message => isFromUser(message) || (parentId && senderOf(message) === parentId)),
    })
  }

  const ending = read() ?? (await until(ctx, CHANGES, read, signal))
  const snapshotOf = look()
  const isTarget = new Set(targets.map(({ id }) => id))
  const askers = templates
    .reachableBy(caller.id)
    .filter(child => !isTarget.has(child.id) && snapshotOf(child).unreadQuestion)
  const outcome: Summary = { finished: [], working: [], asked: [], needsUser: [], stopped: [], ending }
  for (const child of [...targets, ...askers]) {
    const snapshot = snapshotOf(child)
    const progress = progressOf(snapshot)
    outcome[progress].push(child.name)
    // One that had answered can be stopped while its next follow-up is queued.
    const hasHeldMail = templates.isStopped(child.id) && channel.inspect({ to: child.id }).some(({ unread }) => unread)
    const isStopped = !snapshot.child || snapshot.child.outcome === 'stopped' || hasHeldMail
    if (progress === 'finished' && isStopped && !snapshot.unreadResult) outcome.stopped.push(child.name)
  }
  return outcome
}
