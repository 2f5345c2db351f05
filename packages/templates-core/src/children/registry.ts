import type { Sender } from '@dsh-subagent-suite/delivery-channel'
import { type Agent, eachAgent, isUnfinished, jobsOf, liveAgent, onJobsChanged } from '@dsh-subagent-suite/host/agents'
import { type Disposer, emitSafely } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Child, GroupProgress, Json, Outcome, State } from '../api.ts'
import type { Deps } from '../deps.ts'
import { Holds } from './holds.ts'
import type { LogSummary } from './log-summary.ts'
import { isBusy, isFailure, stateOf, statusOf } from './state.ts'

/** `starting`: a message that will start its turn is being sent. */
type Flag = 'asking' | 'checking' | 'reporting' | 'starting'

/** What is known about a child beyond its record. None of it needs to outlive the plugin. */
export interface ChildState {
  summary?: LogSummary
  /** Settles when its spawn has. */
  spawning?: Promise<void>
  deleting?: boolean
  unreadable?: boolean
  /** It was sent a message since the start, so it may be opened even if its ancestors are closed. */
  messaged?: boolean
  progress?: GroupProgress
  callId?: string
  /** Its unfinished commands. They are kept here because DSH goes through every session's to list them. */
  commands?: string[]
  /** One entry for each `mark` that has not been released. */
  flags: Flag[]
}

type Link = Pick<ChildRecord, 'id' | 'parentSessionId'>

/** Knows the state of every child, and announces each change. */
export class ChildRegistry {
  readonly holds: Holds
  readonly #deps: Deps
  readonly #states = new Map<string, ChildState>()
  /** Every sibling is looked at for each spawn and result, and DSH's own registry is slow to reach. */
  readonly #open = new Map<string, Agent>()

  constructor(deps: Deps) {
    this.#deps = deps
    this.holds = new Holds(deps.store, id => (this.summaryOf(id) ?? deps.store.get(id))?.outcome === 'stopped')
    eachAgent(deps.ctx, agent => {
      this.#open.set(agent.id, agent)
      this.#readCommands(agent.id)
      return () => {
        this.#open.delete(agent.id)
        this.#readCommands(agent.id)
      }
    })
    onJobsChanged(deps.ctx, id => {
      this.#readCommands(id)
      this.changed(deps.store.get(id))
    })
    deps.ctx.on('agent/status', ({ agent }) => this.changed(deps.store.get(agent.id)))
    deps.ctx.on('subagent-delivery/change', ({ to }) => this.changed(deps.store.get(to)))
  }

  /** The child's entry, for its callers to change. For an unknown child it is a blank one, which is not kept. */
  entryOf(id: string): ChildState {
    const entry = this.#states.get(id) ?? { flags: [] }
    if (this.#deps.store.get(id)) this.#states.set(id, entry)
    return entry
  }

  /** Every open session, by id. */
  get open(): ReadonlyMap<string, Agent> {
    return this.#open
  }

  summaryOf(id: string): LogSummary | undefined {
    return this.#states.get(id)?.summary
  }

  isChecking(id: string): boolean {
    return this.#states.get(id)?.flags.includes('checking') === true
  }

  isDeleting(id: string): boolean {
    return this.#states.get(id)?.deleting === true
  }

  /** Tells listeners to look again, and forgets a child that is gone. A new child is announced once its session is open. */
  changed(link: Link | undefined): void {
    if (!link || (this.#states.get(link.id)?.spawning && !this.#open.has(link.id))) return
    if (!this.#deps.store.get(link.id)) this.#states.delete(link.id)
    emitSafely(this.#deps.ctx, 'subagent-templates/change', link.id, link.parentSessionId)
  }

  /** Raises a flag until the returned function is called. */
  mark(link: Link, flag: Flag): Disposer {
    const { flags } = this.entryOf(link.id)
    let raised = true
    flags.push(flag)
    this.changed(link)
    return () => {
      if (!raised || !flags.includes(flag)) return
      raised = false
      flags.splice(flags.indexOf(flag), 1)
      this.changed(link)
    }
  }

  /** Lowers a flag, whoever raised it. */
  unmark(id: string, flag: Flag): void {
    const entry = this.entryOf(id)
    const others = entry.flags.filter(each => each !== flag)
    entry.flags.splice(0, Infinity, ...others)
  }

  async whileSpawning(id: string, create: () => Promise<void>): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>()
    const entry: ChildState = { flags: [], spawning: promise }
    this.#states.set(id, entry)
    try {
      await create()
    } finally {
      entry.spawning = undefined
      resolve()
    }
  }

  view(record: ChildRecord): Child {
    const { id, parentSessionId: parentId, name, templateId, createdAt, cwd, waiting, data = {} } = record
    const { summary, progress, callId, commands, flags = [] } = this.#states.get(id) ?? {}
    const model = summary?.model ?? record.model ?? record.profile?.route.model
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
      ...(state === 'queued' && { queued: true }),
      ...(waiting && { waitsFor: waiting.for }),
      ...(waiting?.skipped !== undefined && { skipped: waiting.skipped }),
      busy: isBusy(state),
      ...(outcome && !isBusy(state) && { outcome }),
      ...(commands?.length && { commands }),
      ...(record.group && {
        group: {
          total: 0,
          done: 0,
          failed: 0,
          ...progress,
          option: record.group.option,
          ...(record.group.result && { finished: true }),
        },
      }),
      ...(callId !== undefined && { callId }),
      data: data as Record<string, Json>,
      ...(model !== undefined && { model }),
      tokens: this.tokensOf(record),
      stopped: outcome === 'stopped',
      failed: isFailure(outcome),
      asking: flags.includes('asking'),
      reporting: flags.includes('reporting'),
    }
  }

  stateOf(id: string): State {
    const { unreadable = false, spawning, flags } = this.#states.get(id) ?? {}
    const agent = this.#open.get(id)
    const { group, queuedAt, waiting } = this.#deps.store.get(id) ?? {}
    const running =
      (group && !group.result && !waiting && !this.holds.isHeld(id)) ||
      (agent ? agent.status === 'running' : spawning !== undefined) ||
      flags?.includes('starting') ||
      this.#deps.channel.inspect({ to: id }).some(({ wakes }) => wakes)
    const queued = waiting ? waiting.skipped === undefined && !this.holds.isHeld(id) : queuedAt !== undefined
    return stateOf({ unreadable, awaitsUser: this.#awaitsUser(id), running, queued })
  }

  childrenOf(id: string): Child[] {
    return this.#deps.store.childrenOf(id).map(record => this.view(record))
  }

  descendantsOf(id: string): Child[] {
    return this.#deps.store.descendantsOf(id).map(record => this.view(record))
  }

  needingUser(id: string): Child[] {
    const { store } = this.#deps
    const records = [store.get(id) ?? [], store.descendantsOf(id)].flat()
    return records.filter(record => this.#awaitsUser(record.id)).map(record => this.view(record))
  }

  senderOf(sessionId: string): Sender {
    return { sessionId, name: this.#deps.store.get(sessionId)?.name }
  }

  /** The session that delegated to the child. A group has none of its own, so for a member it is the group's parent. */
  ownerOf({ parentSessionId }: Link): string {
    const parent = this.#deps.store.get(parentSessionId)
    return parent?.group ? parent.parentSessionId : parentSessionId
  }

  /** Whether the child's results are left for its group's runner to read. */
  reportsToGroup(id: string): boolean {
    const record = this.#deps.store.get(id)
    return Boolean(record && !record.detached && this.#deps.store.get(record.parentSessionId)?.group)
  }

  topOf(id: string): string {
    return this.#deps.store.ancestorsOf(id).at(-1) ?? id
  }

  tokensOf(record: ChildRecord): number {
    return this.summaryOf(record.id)?.tokens ?? record.tokens ?? 0
  }

  treeTokens(id: string): number {
    const { store } = this.#deps
    const top = this.topOf(id)
    return store.descendantsOf(top).reduce((sum, record) => sum + this.tokensOf(record), store.removedTokensOf(top))
  }

  /** Whether the child's parent was itself a child, and has been deleted. */
  isOrphan({ id, parentSessionId }: Link): boolean {
    const { store } = this.#deps
    return this.isDeleting(parentSessionId) || (!store.get(parentSessionId) && store.ancestorsOf(id).length > 1)
  }

  /** Whether the session's mail must start no turn now. */
  holdsMail(id: string): boolean {
    const { queuedAt, waiting } = this.#deps.store.get(id) ?? {}
    return queuedAt !== undefined || waiting !== undefined || this.holds.isHeld(id)
  }

  /** Whether the channel may open this closed session for its mail. Undefined if it is not a child. */
  mayOpen(id: string): boolean | undefined {
    const { store } = this.#deps
    if (!store.get(id)) return undefined
    const { spawning, deleting, unreadable, messaged } = this.#states.get(id) ?? {}
    if (spawning || deleting || unreadable) return false
    return messaged ?? store.ancestorsOf(id).some(above => this.#open.has(above))
  }

  /** Whether it is a child that may be opened and is not, as after idleness or a restart. */
  needsOpening(id: string): boolean {
    return !liveAgent(this.#deps.ctx, id) && this.mayOpen(id) === true
  }

  /** Of the last ended turn. A `result` listener may have corrected what the log says. */
  outcomeOf({ id, corrected, stopped, group, outcome, waiting }: ChildRecord): Outcome | undefined {
    if (waiting?.skipped !== undefined) return 'failed'
    const summary = this.summaryOf(id)
    if (group && !group.result) return stopped ? 'stopped' : undefined
    if (!summary) return outcome as Outcome | undefined
    const neverBegan = summary.endedTurns === 0 && this.#open.get(id)?.status !== 'running'
    if (stopped && neverBegan) return 'stopped'
    const isCorrected = summary.outcome && corrected?.turn === summary.endedTurns
    return isCorrected ? (corrected.outcome as Outcome) : summary.outcome
  }

  #readCommands(id: string): void {
    if (!this.#deps.store.get(id)) return
    const agent = this.#open.get(id)
    const jobs = agent ? jobsOf(this.#deps.ctx, agent) : []
    this.entryOf(id).commands = jobs.filter(isUnfinished).map(({ label }) => label)
  }

  #awaitsUser(id: string): boolean {
    return Boolean(this.summaryOf(id)?.prompts.size) && this.#open.has(id)
  }
}
