import { type Agent, eachAgent, isUnfinished, jobsOf, liveAgent, onJobsChanged } from '@dsh-subagent-suite/host/agents'
import { emitSafely } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord, SubagentChildren } from '@dsh-subagent-suite/mapping-store'
import type { Child, GroupProgress, Json, Outcome, State } from '../api.ts'
import type { Environment } from '../environment.ts'
import { type GroupRecord, isGroup, type Link } from './lineage.ts'
import { isBusy, type LiveState, stateOf, statusOf, type Summary } from './state.ts'

/** Whether a session was the one that was stopped, or was working below that one. */
export type Stop = 'itself' | 'above'

type Sources = Pick<Environment, 'ctx' | 'channel'> & {
  store: Environment['store'] & Pick<SubagentChildren, 'isTopStopped'>
}

const BLANK: LiveState = { flags: [] }

const groupViewOf = ({ option, result }: GroupRecord['group'], progress?: GroupProgress): Child['group'] => ({
  total: 0,
  done: 0,
  failed: 0,
  ...progress,
  option,
  ...(result && { finished: true }),
})

/** Answers every question about a child's state. It changes none: that is for `Transitions`. */
export class ChildRegistry {
  readonly #sources: Sources
  readonly #live: ReadonlyMap<string, LiveState>
  /** A cache of DSH's open agents. Each spawn and result reads every sibling's state, and DSH's lookup is slow. */
  readonly #open = new Map<string, Agent>()
  /** The unfinished commands of each open child. DSH would go through every session's to list them. */
  readonly #commands = new Map<string, string[]>()

  constructor(sources: Sources, live: ReadonlyMap<string, LiveState>) {
    const { ctx, store } = sources
    this.#sources = sources
    this.#live = live
    eachAgent(ctx, agent => {
      this.#open.set(agent.id, agent)
      this.#readCommands(agent.id)
      return () => void [this.#open, this.#commands].forEach(each => each.delete(agent.id))
    })
    onJobsChanged(ctx, id => {
      this.#readCommands(id)
      this.changed(store.get(id))
    })
    ctx.on('agent/status', ({ agent }) => this.changed(store.get(agent.id)))
    ctx.on('subagent-delivery/change', ({ to }) => this.changed(store.get(to)))
  }

  /** Tells listeners to look again. A new child is announced only once its session is open. */
  changed(link: Link | undefined): void {
    if (!link || (this.liveOf(link.id).spawning && !this.#open.has(link.id))) return
    emitSafely(this.#sources.ctx, 'subagent-templates/change', link.id, link.parentSessionId)
  }

  /** Every open session, by id. */
  get open(): ReadonlyMap<string, Agent> {
    return this.#open
  }

  liveOf(id: string): Readonly<LiveState> {
    return this.#live.get(id) ?? BLANK
  }

  summaryOf(id: string): Summary | undefined {
    return this.liveOf(id).summary
  }

  commandsOf(id: string): string[] {
    return this.#commands.get(id) ?? []
  }

  isDeleting(id: string): boolean {
    return this.liveOf(id).deleting === true
  }

  /** The session's own stop, until it is resumed. Nothing else reads a stop from the store. */
  stopOf(id: string): Stop | undefined {
    const { store } = this.#sources
    const record = store.get(id)
    if (!record) return store.isTopStopped(id) ? 'itself' : undefined
    if (record.stopped !== undefined) return record.stopped || undefined
    // The first release stored no stops, so for its children the log has to tell.
    return (this.summaryOf(id) ?? record).outcome === 'stopped' ? 'itself' : undefined
  }

  /** Whether the session may ask the model nothing. The nearest stop, archive or resume, at it or above it, decides. */
  isStopped(id: string): boolean {
    for (const each of [id, ...this.#sources.store.ancestorsOf(id)]) {
      if (this.stopOf(each) || this.liveOf(each).archived) return true
      if (this.liveOf(each).resumed) return false
    }
    return false
  }

  stateOf(id: string): State {
    const { store, channel } = this.#sources
    const { unreadable = false, spawning, flags } = this.liveOf(id)
    const agent = this.#open.get(id)
    const { group, queuedAt, waiting } = store.get(id) ?? {}
    const running =
      (group && !group.result && !waiting && !this.isStopped(id)) ||
      (agent ? agent.status === 'running' : spawning !== undefined) ||
      flags.includes('starting') ||
      channel.inspect({ to: id }).some(({ wakes }) => wakes)
    const queued = waiting ? waiting.skipped === undefined && !this.isStopped(id) : queuedAt !== undefined
    return stateOf({ unreadable, awaitsUser: this.#awaitsUser(id), running, queued })
  }

  /** The outcome of the last ended turn. A `result` listener may have corrected what the log says. */
  outcomeOf(record: ChildRecord): Outcome | undefined {
    const { id, corrected, outcome, waiting } = record
    if (waiting?.skipped !== undefined) return 'failed'
    if (isGroup(record) && !record.group.result) return this.stopOf(id) && 'stopped'
    const summary = this.summaryOf(id)
    if (!summary) return outcome as Outcome | undefined
    const neverBegan = summary.endedTurns === 0 && this.#open.get(id)?.status !== 'running'
    if (neverBegan && this.stopOf(id)) return 'stopped'
    const isCorrected = summary.outcome && corrected?.turn === summary.endedTurns
    return isCorrected ? (corrected.outcome as Outcome) : summary.outcome
  }

  view(record: ChildRecord): Child {
    const {
      id,
      parentSessionId: parentId,
      name,
      templateId,
      createdAt,
      cwd,
      waiting,
      group,
      copiedUntil,
      data = {},
    } = record
    const { summary, progress, callId, flags, deleting, archived } = this.liveOf(id)
    const model = summary?.model ?? record.model ?? record.profile?.route.model
    const commands = this.commandsOf(id)
    const state = this.stateOf(id)
    const outcome = this.outcomeOf(record)
    return {
      id,
      parentId,
      name,
      templateId,
      createdAt,
      cwd,
      state,
      status: statusOf(state),
      ...(waiting && { waitsFor: waiting.for }),
      ...(waiting?.skipped !== undefined && { skipped: waiting.skipped }),
      busy: isBusy(state),
      ...(outcome && !isBusy(state) && { outcome }),
      ...(commands.length > 0 && { commands }),
      ...(group && { group: groupViewOf(group, progress) }),
      ...(callId !== undefined && { callId }),
      ...(copiedUntil !== undefined && { copiedUntil }),
      ...(deleting ? { deleting } : archived && { archived }),
      data: data as Record<string, Json>,
      ...(model !== undefined && { model }),
      tokens: this.#tokensOf(record),
      asking: flags.includes('asking'),
      reporting: flags.includes('reporting'),
    }
  }

  child(id: string): Child | undefined {
    const record = this.#sources.store.get(id)
    return record && this.view(record)
  }

  childrenOf(id: string): Child[] {
    return this.#sources.store.childrenOf(id).map(record => this.view(record))
  }

  descendantsOf(id: string): Child[] {
    return this.#sources.store.descendantsOf(id).map(record => this.view(record))
  }

  needingUser(id: string): Child[] {
    const { store } = this.#sources
    const records = [store.get(id) ?? [], store.descendantsOf(id)].flat()
    return records.filter(record => this.#awaitsUser(record.id)).map(record => this.view(record))
  }

  treeTokens(topId: string): number {
    const { store } = this.#sources
    return store.descendantsOf(topId).reduce((sum, each) => sum + this.#tokensOf(each), store.removedTokensOf(topId))
  }

  /** Whether the child's parent was itself a child, and has been deleted. */
  isOrphan({ id, parentSessionId }: Link): boolean {
    const { store } = this.#sources
    return this.isDeleting(parentSessionId) || (!store.get(parentSessionId) && store.ancestorsOf(id).length > 1)
  }

  /** Whether the session's mail must start no turn now. */
  holdsMail(id: string): boolean {
    const { queuedAt, waiting } = this.#sources.store.get(id) ?? {}
    return queuedAt !== undefined || waiting !== undefined || this.isStopped(id)
  }

  /** Whether the channel may open this closed session for its mail. Undefined if it is not a child. */
  mayOpen(id: string): boolean | undefined {
    const { store } = this.#sources
    if (!store.get(id)) return undefined
    const { spawning, deleting, unreadable, messaged } = this.liveOf(id)
    if (spawning || deleting || unreadable) return false
    return messaged ?? store.ancestorsOf(id).some(above => this.#open.has(above))
  }

  /** Whether it is a child that may be opened and is not, as after idleness or a restart. */
  needsOpening(id: string): boolean {
    return !liveAgent(this.#sources.ctx, id) && this.mayOpen(id) === true
  }

  #tokensOf(record: ChildRecord): number {
    return this.summaryOf(record.id)?.tokens ?? record.tokens ?? 0
  }

  #readCommands(id: string): void {
    const agent = this.#sources.store.get(id) && this.#open.get(id)
    if (!agent) return
    const labels = jobsOf(this.#sources.ctx, agent).flatMap(job => (isUnfinished(job) ? job.label : []))
    this.#commands.set(id, labels)
  }

  #awaitsUser(id: string): boolean {
    return Boolean(this.summaryOf(id)?.prompts?.size) && this.#open.has(id)
  }
}
