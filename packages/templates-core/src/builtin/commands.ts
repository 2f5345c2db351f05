// A child whose background command still runs has not finished. Its turn is kept open, so it counts as working, a
// crash reads as its death, and its answer after the command is part of its one result.
import { boundsOf } from '@dsh-subagent-suite/confinement'
import { type Agent, isUnfinished, type Job, jobsOf } from '@dsh-subagent-suite/host/agents'
import { inboxOf } from '@dsh-subagent-suite/host/log'
import { until, warn, withTimeout } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { ChildFact } from '../api.ts'
import { FactSources } from '../children/child-facts.ts'
import type { Deps } from '../children/deps.ts'

const MAX_COMMAND_CHARS = 200
const CHANGES = ['subagent-templates/change', 'agent/inbox/inserted'] as const

const shorten = (command: string): string =>
  command.length > MAX_COMMAND_CHARS ? `${command.slice(0, MAX_COMMAND_CHARS).toWellFormed()}…` : command

const quote = (commands: readonly string[]): string => commands.map(each => JSON.stringify(shorten(each))).join(', ')

const nameOf = ({ id, label }: Job): string => `${id} ${quote([label])}`

const tellEnded = (jobs: readonly Job[]): string =>
  `No longer running: ${jobs.map(nameOf).join(', ')}. Read job_output, then answer.`

const tellOverdue = (jobs: readonly Job[], seconds: number): string =>
  `Still running after ${seconds} s: ${jobs.map(nameOf).join(', ')}. Your next answer is final. If it depends on a command, first wait for that with job_output (wait: true). Otherwise leave it running, or end it with job_kill.`

export function awaitCommands(deps: Deps, facts: FactSources): void {
  const { ctx, store, channel, config, lineage, registry, unloaded } = deps
  /** Jobs that have outlasted one wait, such as a dev server. No turn waits for them again. */
  const overdue = new WeakMap<Agent, Set<string>>()
  const waiting = new Set<string>()

  /** Resolves once the child has a message to read, or its turn is over. */
  async function wait(agent: Agent, record: ChildRecord, awaited: readonly Job[], signal: AbortSignal): Promise<void> {
    const seconds = boundsOf(config(), record.profile).commandWaitSeconds
    const hasEnded = ({ id }: Job): boolean => !jobsOf(ctx, agent).some(job => job.id === id && isUnfinished(job))
    const hasMail = (): boolean => inboxOf(agent).length > 0
    await withTimeout(seconds * 1000, signal, end =>
      until(ctx, CHANGES, () => hasMail() || awaited.some(hasEnded) || undefined, end),
    )
    // DSH itself tells the child of a command that has ended, unless it was killed.
    if (signal.aborted || hasMail()) return
    const ended = awaited.filter(hasEnded)
    if (ended.length === 0) overdue.set(agent, new Set([...(overdue.get(agent) ?? []), ...awaited.map(({ id }) => id)]))
    const text = ended.length > 0 ? tellEnded(ended) : tellOverdue(awaited, seconds)
    await channel.send({ to: agent.id, from: lineage.senderOf(record.parentSessionId), purpose: 'follow-up', text })
  }

  async function keepTurnOpen({ agent, signal }: { agent: Agent; signal: AbortSignal }): Promise<void> {
    const record = store.get(agent.id)
    if (!record) return
    const awaited = jobsOf(ctx, agent).filter(({ id, status }) => status === 'running' && !overdue.get(agent)?.has(id))
    if (awaited.length === 0) return
    waiting.add(agent.id)
    registry.changed(record)
    await wait(agent, record, awaited, AbortSignal.any([signal, unloaded])).catch((error: unknown) =>
      warn(`could not tell subagent ${agent.id} of its commands`, error),
    )
    waiting.delete(agent.id)
    registry.changed(record)
  }

  // Ahead of plugins' checks, which would judge an answer that is not the last.
  ctx.on('agent/turn-stopping', keepTurnOpen, { prepend: true })

  deps.hooks.add('result', -100, ({ child: { commands }, addFact }) => {
    if (commands) {
      const wording = `Its commands that were still running when its turn ended: ${quote(commands)}.`
      addFact('stillRunning', commands.map(shorten), wording)
    }
  })

  ctx.effect(() =>
    facts.add(({ id, busy, commands = [] }): ChildFact[] => {
      if (busy && !waiting.has(id)) return []
      return commands.map(command => ({ label: busy ? 'waits for' : 'running', text: shorten(command) }))
    }),
  )
}
