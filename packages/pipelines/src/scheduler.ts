// Starts each waiting child once its predecessors have succeeded. All that it goes by is stored with the children, so
// it can look at any of them at any time, also after a crash.
import type { Context } from '@deepseek-ai/cordis'
import { inBackground, KeyedQueue, messageOf, unloadSignal } from '@dsh-subagent-suite/kit/plugin'
import type { Child, FollowUp, Plan, SubagentTemplates } from '@dsh-subagent-suite/templates-core'
import type { After, Obstacle, Predecessor } from './api.ts'
import type { Handover, Report } from './handover.ts'
import { startsOf } from './planning.ts'
import { afterOf, KEY } from './record.ts'
import { flawOf, isPending, type Standing, standingOf } from './standing.ts'
import { quoted, tellLeftOut, tellNoFiles, tellNotUpdated, tellObstacle } from './wording.ts'

/** No event says that a call was refused, or that it is stuck behind one that waits. So its step is read again. */
const LOOK_AGAIN_MS = 1000
const STUCK_AFTER_MS = 3000
const MAX_FILES_NAMED = 10

/** These come to light only in a handover, which is tried again only after a predecessor has worked again. */
const FOUND_IN_HANDOVER: readonly Obstacle['kind'][] = ['asked', 'unchecked', 'items-failed', 'conflict', 'error']

export class Scheduler {
  readonly #ctx: Context
  readonly #templates: SubagentTemplates
  readonly #handover: Handover
  readonly #unloaded: AbortSignal
  readonly #queue = new KeyedQueue()
  /** The ids of the children that have yet to start. */
  readonly #waiting = new Set<string>()
  readonly #due = new Set<string>()
  readonly #timers = new Map<string, NodeJS.Timeout>()
  /** Spawns that are under way, by the child's id. */
  readonly #planned = new Map<string, Plan['request']>()

  constructor(ctx: Context, handover: Handover) {
    this.#ctx = ctx
    this.#templates = ctx.subagentTemplates
    this.#handover = handover
    this.#unloaded = unloadSignal(ctx)
    ctx.effect(() => () => this.#timers.forEach(timer => clearTimeout(timer)))
  }

  notePlan({ id, request, onFailure }: Plan): void {
    this.#planned.set(id, request)
    onFailure(() => this.#planned.delete(id))
  }

  /** Call it when a child has changed. Any child of a tree can be the last thing that a predecessor waited for. */
  noteChange(id: string, parentId: string): void {
    const templates = this.#templates
    const child = templates.child(id)
    if (child) this.#planned.delete(id)
    if (child?.waitsFor !== undefined && afterOf(child)) this.#waiting.add(id)
    else this.#waiting.delete(id)
    if (this.#waiting.size === 0) return
    const top = templates.topOf(parentId)
    for (const each of this.#waiting) if (templates.topOf(each) === top) this.#lookSoon(each)
  }

  /** Brings a follow-up's reader up to date with its predecessors. For a skipped child, this is its handover. */
  followUp(followUp: FollowUp): Promise<void> | undefined {
    const { id } = followUp.child
    return afterOf(followUp.child) && this.#queue.run(id, () => this.#update(followUp))
  }

  /** Changes come in bursts, and one look serves them all. */
  #lookSoon(id: string): void {
    if (this.#due.has(id)) return
    this.#due.add(id)
    const look = (): Promise<void> => this.#queue.run(id, () => (this.#due.delete(id), this.#look(id)))
    setImmediate(() => inBackground(`start subagent ${id}`, look()))
  }

  async #look(id: string): Promise<void> {
    const templates = this.#templates
    const child = this.#unloaded.aborted ? undefined : templates.child(id)
    const after = afterOf(child)
    if (!child || !after || child.waitsFor === undefined) return
    const predecessors = await this.#bind(child, after)
    // A skipped child is busy only while a message is starting it.
    if (templates.isStopped(id) || (child.skipped !== undefined && child.busy)) return

    const standings = predecessors.map(each => ({ name: each.name, kind: this.#standingOf(child, each) }))
    for (const { name, kind } of standings) {
      if (kind !== 'answered' && !isPending(kind)) return this.#skip(id, { kind, name })
    }
    const pending = standings.filter(({ kind }) => isPending(kind))
    if (pending.length > 0) {
      // A skipped child waits again only for new work, or its parent would be told of the same failure twice.
      if (child.skipped !== undefined && pending.every(({ kind }) => kind === 'unclear')) return
      return templates.keepWaiting(id, quoted(pending.map(({ name }) => name)))
    }
    if (child.skipped !== undefined && after.obstacle && FOUND_IN_HANDOVER.includes(after.obstacle.kind)) return
    await this.#start(child, predecessors)
  }

  async #start(child: Child, predecessors: readonly Predecessor[]): Promise<void> {
    const prepared = await this.#prepare(child, predecessors).catch((error: unknown): Obstacle => ({
      kind: 'error',
      message: messageOf(error),
    }))
    // If one of them has changed meanwhile, that has asked for another look.
    if (this.#unloaded.aborted || predecessors.some(each => this.#standingOf(child, each) !== 'answered')) return
    await (typeof prepared === 'string'
      ? this.#templates.startWaiting(child.id, prepared)
      : this.#skip(child.id, prepared))
  }

  /** Gives the text that follows the child's task. */
  async #prepare(child: Child, predecessors: readonly Predecessor[]): Promise<string | Obstacle> {
    const reports = await this.#handover.read(child, this.#existing(predecessors))
    for (const { name, result } of reports) {
      const kind = flawOf(result)
      if (kind) return { kind, name }
    }
    const files = await this.#handover.bringFiles(child, reports, { partial: false })
    const [conflict] = files.conflicts
    if (conflict) return { kind: 'conflict', name: conflict.name, files: conflict.files.slice(0, MAX_FILES_NAMED) }
    await this.#noteGiven(child.id, reports)
    return this.#handover.word(child, reports, files)
  }

  async #update(followUp: FollowUp): Promise<void> {
    const { child } = followUp
    const now = this.#templates.child(child.id)
    const isFirst = now?.skipped !== undefined
    if (!now || (!isFirst && (now.waitsFor !== undefined || now.group))) return
    const predecessors = afterOf(now)?.predecessors ?? []
    const existing = this.#existing(predecessors)
    const working = existing.filter(each => isPending(this.#standingOf(now, each)))
    const atRest = existing.filter(each => !working.includes(each))
    const reports = await this.#handover.read(now, atRest)
    const given = new Map(predecessors.map(({ id, turn }) => [id, turn]))
    const news = reports.filter(({ id, result }) => isFirst || result?.turn !== given.get(id))
    // Files are neither read nor changed under a child that works.
    if (!isFirst && (child.busy || working.length > 0)) {
      const behind = [...working, ...news].map(({ name }) => name)
      if (behind.length > 0) followUp.notes.push(tellNotUpdated(behind))
      return
    }
    if (!isFirst && reports.length === 0) return
    if (working.length > 0) followUp.notes.push(tellNotUpdated(working.map(({ name }) => name)))
    // A failure must not refuse the message, which is also how a child is started in spite of one.
    const files = await this.#handover.bringFiles(now, reports, { partial: true }).catch((error: unknown) => {
      const text = tellNoFiles(messageOf(error))
      followUp.notes.push(text)
      return { conflicts: [], text }
    })
    followUp.notes.push(...files.conflicts.map(({ name }) => tellLeftOut(name)))
    followUp.text = [followUp.text, await this.#handover.word(now, news, files)].filter(Boolean).join('\n\n')
    await this.#noteGiven(child.id, reports)
  }

  #existing(predecessors: readonly Predecessor[]): Child[] {
    return predecessors.flatMap(({ id }) => this.#templates.child(id ?? '') ?? [])
  }

  /** Gives each name that had no child the id of the one that it has now. */
  async #bind({ id, parentId }: Child, { predecessors }: After): Promise<Predecessor[]> {
    if (predecessors.every(each => each.id)) return predecessors
    const siblings = this.#templates.childrenOf(parentId)
    const bound = predecessors.map(each => {
      const sibling = each.id ? undefined : siblings.find(({ name }) => name === each.name)
      return sibling ? { ...each, id: sibling.id } : each
    })
    if (bound.some((each, index) => each !== predecessors[index])) await this.#store(id, { predecessors: bound })
    return bound
  }

  #standingOf(follower: Child, { id, name }: Predecessor): Standing {
    const templates = this.#templates
    if (id) return standingOf(templates.child(id), templates.descendantsOf(id), templates.isStopped(id))
    if (!this.#isOnItsWay(follower, name)) return 'missing'
    clearTimeout(this.#timers.get(follower.id))
    const lookAgain = (): void => {
      this.#timers.delete(follower.id)
      this.#lookSoon(follower.id)
    }
    this.#timers.set(follower.id, setTimeout(lookAgain, LOOK_AGAIN_MS))
    return 'unclear'
  }

  #isOnItsWay({ parentId, createdAt, skipped }: Child, name: string): boolean {
    if (this.#templates.childrenOf(parentId).some(each => each.name === name)) return true
    // A second try may be refused like the first, and the parent has been told already.
    if (skipped !== undefined) return false
    if (this.#planned.values().some(each => each.parentId === parentId && each.name === name)) return true
    const { calls, blocks } = startsOf(this.#ctx, parentId)
    const isStuck = blocks && Date.now() > createdAt + STUCK_AFTER_MS
    return !isStuck && calls.some(call => call.name === name && !call.ended)
  }

  async #skip(id: string, obstacle: Obstacle): Promise<void> {
    await this.#store(id, { obstacle })
    if (!this.#templates.isStopped(id)) await this.#templates.skipWaiting(id, tellObstacle(obstacle), { obstacle })
  }

  #noteGiven(id: string, reports: readonly Report[]): Promise<void> {
    const predecessors = (afterOf(this.#templates.child(id))?.predecessors ?? []).map(each => {
      const turn = reports.find(report => report.id === each.id)?.result?.turn
      return turn === undefined ? each : { ...each, turn }
    })
    return this.#store(id, { predecessors })
  }

  /** A write is a change, which asks for another look. So one that changes nothing is left out. */
  async #store(id: string, change: Partial<After>): Promise<void> {
    const before = afterOf(this.#templates.child(id))
    if (!before) return
    const after = { ...before, ...change }
    if (JSON.stringify(after) !== JSON.stringify(before)) await this.#templates.setData(id, KEY, after)
  }
}
