import { setTimeout as sleep } from 'node:timers/promises'
import type { Outgoing } from '@dsh-subagent-suite/delivery-channel'
import { liveAgent } from '@dsh-subagent-suite/host/agents'
import { finalFateOfCall, flushLog, readFateOfCall } from '@dsh-subagent-suite/host/log'
import { type Disposer, inBackground, KeyedQueue, warn } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Deps } from '../children/deps.ts'
import { resumeAfter } from '../children/resume.ts'
import type { Turn, TurnSink } from '../children/turn.ts'
import { Bursts } from './bursts.ts'
import { compose, type FullReport } from './compose.ts'
import { reportOf } from './report.ts'

const RETRY_MS = 1000

/** A foreground call that waits for a child's first turn. */
export interface Claim {
  /** The call's position in the parent's log. */
  call: number
  /** False if the call has returned or been cancelled meanwhile. */
  accept(report: FullReport): boolean
}

/** One child's turns that its parent's log does not hold yet. */
interface Backlog {
  /** The last turn taken. */
  last: number
  /** The unconfirmed turns by number, each with its message to the parent once that has been composed. */
  open: Map<number, Outgoing | undefined>
}

/**
 * Gets each finished turn to the parent exactly once. The child's flushed log is the stored result and
 * the turn's number its key, so after a crash the same turn is sent again and the channel drops the copy.
 */
export class Reporter implements TurnSink {
  readonly #deps: Deps
  readonly #bursts = new Bursts()
  readonly #queue = new KeyedQueue()
  readonly #backlogs = new Map<string, Backlog>()
  readonly #claims = new Map<string, Claim>()
  /** What to do once a notice is no longer pending, by message id. */
  readonly #sent = new Map<string, () => void>()
  /** Children whose turn has ended, and whose result is still being composed. */
  readonly #preparing = new Set<string>()

  constructor(deps: Deps) {
    this.#deps = deps
    deps.ctx.effect(() => () => this.#bursts.openAll())
    deps.ctx.on('subagent-delivery/change', ({ id, state }) => state === 'pending' || this.#sent.get(id)?.())
  }

  claim(childId: string, claim: Claim): Disposer {
    this.#claims.set(childId, claim)
    return () => void this.#claims.delete(childId)
  }

  take(record: ChildRecord, turn: Turn): void {
    const backlog = this.#backlogs.get(record.id) ?? { last: 0, open: new Map<number, undefined>() }
    if (turn.number <= backlog.last || !this.#deps.store.get(record.id)) return
    this.#backlogs.set(record.id, backlog)
    backlog.last = turn.number
    backlog.open.set(turn.number, undefined)
    const report = this.#deps.lineage.reportsToGroup(record.id) ? undefined : reportOf(turn)
    if (report) this.#preparing.add(record.id)
    this.#enqueue(record, async () => {
      const agent = liveAgent(this.#deps.ctx, record.id)
      if (agent) await flushLog(this.#deps.ctx, agent.session)
      if (!report) return this.#settle(record, turn)
      if (await resumeAfter(this.#deps, record, turn)) {
        this.#preparing.delete(record.id)
        return this.#settle(record, turn)
      }
      const worded = await compose(this.#deps, { record, turn, report })
      if (await this.#returnToCall(record, turn, worded)) this.#preparing.delete(record.id)
      else await this.#notify(record, turn, worded)
    })
  }

  takeAll(record: ChildRecord, turns: readonly Turn[]): void {
    for (const turn of turns) this.take(record, turn)
    this.#save(record.id)
    this.#deps.registry.changed(record)
  }

  drain(record: ChildRecord): Promise<void> {
    this.#bursts.open(this.#deps.lineage.ownerOf(record))
    return this.#queue.run(record.id, () => {})
  }

  /** The child's log will no longer be read, so the channel stores what the parent has not read yet. */
  async release(record: ChildRecord): Promise<void> {
    await this.drain(record)
    const notices = [...(this.#backlogs.get(record.id)?.open.values() ?? [])].filter(notice => notice !== undefined)
    if (!this.#deps.registry.isOrphan(record)) for (const notice of notices) await this.#deps.channel.send(notice)
    this.#save(record.id)
    this.#backlogs.delete(record.id)
  }

  /** If this write is lost, the next start reads the turns again, and the channel drops the copies. */
  #save(childId: string): void {
    const { store, transitions, unloaded } = this.#deps
    const record = store.get(childId)
    const summary = this.#deps.registry.summaryOf(childId)
    if (!record || !summary || unloaded.aborted) return
    const backlog = this.#backlogs.get(childId)
    const [firstOpen] = backlog?.open.keys() ?? []
    const settled = firstOpen === undefined ? backlog?.last : firstOpen - 1
    const reportedTurns = settled ?? record.reportedTurns ?? summary.endedTurns
    const { tokens, model } = summary
    const outcome = firstOpen === undefined && summary.outcome ? this.#deps.registry.outcomeOf(record) : undefined
    const isSaved = reportedTurns === record.reportedTurns && tokens === (record.tokens ?? 0) && model === record.model
    if (isSaved && outcome === record.outcome) return
    const saved = transitions.saveReported(childId, { reportedTurns, tokens, model, outcome })
    inBackground(`update the record of subagent ${childId}`, saved)
  }

  /** Retries the job until it works: the child's later turns wait behind it, and its parent may be waiting too. */
  #enqueue(record: ChildRecord, job: () => Promise<void>): void {
    const { unloaded } = this.#deps
    const reported = this.#deps.transitions.raise(record, 'reporting')
    const persist = async (): Promise<void> => {
      for (let attempt = 0; !unloaded.aborted; attempt++) {
        try {
          return await job()
        } catch (error) {
          if (unloaded.aborted) return
          if (attempt === 0) warn(`could not report a turn of subagent ${record.id}`, error)
          if (this.#deps.registry.isDeleting(record.id)) return
          await sleep(RETRY_MS, undefined, { ref: false })
        }
      }
    }
    void this.#queue.run(record.id, persist).finally(reported)
  }

  /**
   * Gives the result to a foreground call, if one waits. The call is noted in the record first: after a crash, the
   * parent's log then tells whether the model got the result.
   */
  async #returnToCall(record: ChildRecord, turn: Turn, report: FullReport): Promise<boolean> {
    const { ctx, store, transitions } = this.#deps
    const claim = this.#claims.get(record.id)
    if (claim) {
      await transitions.setReturned(record.id, { turn: turn.number, call: claim.call })
      this.#claims.delete(record.id)
      if (!claim.accept(report)) await transitions.setReturned(record.id, undefined)
    }
    const returned = store.get(record.id)?.returned
    if (returned?.turn !== turn.number) return false
    // After a restart, the parent's log already says if the call was lost. Its result then goes ahead of later ones.
    const fate = claim ? undefined : await readFateOfCall(ctx, record.parentSessionId, returned.call).catch(() => {})
    if (fate === 'lost') return false
    inBackground(`confirm a result of subagent ${record.id}`, this.#confirm(record, turn, report, returned.call))
    return true
  }

  async #confirm(record: ChildRecord, turn: Turn, report: FullReport, call: number): Promise<void> {
    const fate = await finalFateOfCall(this.#deps.ctx, record.parentSessionId, call, this.#deps.unloaded)
    // Anything but an answer reaches the model as the call's error.
    if (fate === 'returned' || (fate === 'threw' && report.outcome !== 'answered')) this.#settle(record, turn)
    else if (fate !== 'running') this.#enqueue(record, () => this.#notify(record, turn, report))
  }

  async #notify(record: ChildRecord, turn: Turn, report: FullReport): Promise<void> {
    const { id, name } = record
    const to = this.#deps.lineage.ownerOf(record)
    this.#preparing.delete(id)
    const mayReport = (sibling: { id: string; status: string }): boolean =>
      sibling.id !== id && (sibling.status === 'working' || this.#preparing.has(sibling.id))
    await this.#bursts.pass(to, this.#deps.registry.childrenOf(to).some(mayReport))
    if (this.#deps.registry.isOrphan(record)) return this.#settle(record, turn)
    const from = { sessionId: id, name }
    const { outcome: outcomeKind, phrase: outcome, limit, text, bodyStart, notes } = report
    const key = `turn:${turn.number}`
    // After a stop, nothing asks the model until the user writes.
    const wake = outcomeKind !== 'stopped' && !report.quiet
    const notice: Outgoing = {
      to,
      from,
      purpose: 'result',
      outcome,
      outcomeKind,
      limit,
      text,
      bodyStart,
      notes,
      key,
      wake,
    }
    const backlog = this.#backlogs.get(id)
    backlog?.open.set(turn.number, notice)
    const message = await this.#deps.channel.send({ ...notice, replayable: backlog !== undefined }).catch(ifUnknown)
    if (message?.state !== 'pending') return this.#settle(record, turn)
    this.#sent.set(message.id, () => {
      this.#sent.delete(message.id)
      this.#settle(record, turn)
    })
  }

  #settle({ id }: ChildRecord, turn: Turn): void {
    this.#backlogs.get(id)?.open.delete(turn.number)
    this.#save(id)
  }
}

/** A parent that no longer exists needs no result. */
function ifUnknown(error: { code?: string }): undefined {
  if (error.code !== 'UNKNOWN_RECIPIENT') throw error
}
