import { messageOf, warn } from '@dsh-subagent-suite/kit/plugin'
import type { Child, Outcome, SubagentTemplates, TurnResult } from '@dsh-subagent-suite/templates-core'
import type { BatchFiles, Entry, Spec } from './files.ts'
import { nameOfItem, numberOfItem, promptFor } from './items.ts'
import { type Ending, reportOf, type Row, rowsOf, type RowState, type SpentBudget } from './report.ts'
import { Tally } from './tally.ts'

/** Queued items beyond those that work, so that a free place is taken at once. */
const READY_ITEMS = 2
const MAX_DEATHS = 2
/** With this many items that cannot be collected, the cause is taken to be general, such as a full disk. */
const MAX_FAULTS = 5

const AFTER_DEATH =
  'DSH was restarted during your turn. Your last tool call may or may not have run: check before you repeat it. Go on with your task.'

/** Refusals that say nothing about the item. It is tried again at the next change. */
const NOT_NOW = ['STOPPED', 'PARENT_CLOSED', 'MAX_QUEUED', 'NAME_TAKEN']

const isInterruption = (outcome: Outcome | undefined): boolean =>
  outcome === undefined || outcome === 'stopped' || outcome === 'cut-off' || outcome === 'died'

const codeOf = (error: unknown): string => String((error as { code?: string }).code)

export interface Reading {
  name: string
  rows: Row[]
  /** The properties of the call's `schema`, in its order. */
  fields: string[]
}

/**
 * Runs one batch. All that it knows is its entries on disk and its members in the core, so `advance` can be called
 * at any time, also after a crash.
 */
export class Batch {
  readonly #templates: SubagentTemplates
  readonly #id: string
  readonly #files: BatchFiles
  readonly #spec: Spec
  readonly #tally: Tally
  /** Items whose child is being started, collected or removed. */
  readonly #inHand = new Map<number, Promise<unknown>>()
  /** Why an item could not be started, collected or removed. Its child stays, and a follow-up tries again. */
  readonly #faults = new Map<number, string>()
  /** Kept until a follow-up, so that raising the limit does not turn the items that it cut off into failures. */
  #spent: SpentBudget | undefined

  static async load(templates: SubagentTemplates, id: string, files: BatchFiles): Promise<Batch> {
    const batch = new Batch(templates, id, files, await files.readSpec())
    for (const entry of await files.readEntries()) batch.#tally.add(entry)
    batch.#tally.startRound(batch.#spec.followUps.length)
    return batch
  }

  private constructor(templates: SubagentTemplates, id: string, files: BatchFiles, spec: Spec) {
    this.#templates = templates
    this.#id = id
    this.#files = files
    this.#spec = spec
    this.#tally = new Tally(spec.items.length)
  }

  /** Whether loading it again would lose nothing. */
  get isAllOnDisk(): boolean {
    return this.#inHand.size === 0 && this.#faults.size === 0
  }

  /** Adds the text to the task of every item that has not answered, and runs the failed ones again. */
  async followUp(text: string): Promise<void> {
    // An item that is being started would miss the text, and one that is being removed would refuse it.
    await Promise.allSettled(this.#inHand.values())
    if (this.#tally.allAnswered)
      throw new Error('Every item has answered, so nothing was sent. For more work, start another batch.')
    await this.#files.writeSpec({ ...this.#spec, followUps: [...this.#spec.followUps, text] })
    this.#tally.startRound(this.#spec.followUps.push(text))
    this.#faults.clear()
    this.#spent = undefined
    const unanswered = this.#openMembers().filter(member => member.state !== 'ended' && !this.#hasAnswered(member))
    for (const { id } of unanswered) await this.#templates.message(id, text, undefined, { queue: true })
  }

  /** Does whatever is due. `again` is called each time a piece of that work has finished. */
  async advance(again: () => void): Promise<void> {
    const templates = this.#templates
    const group = templates.child(this.#id)
    if (!group) return
    templates.setProgress(this.#id, this.#tally.progress)
    const isStopped = group.outcome === 'stopped'
    const works = group.state === 'working' && !templates.isStopped(this.#id)
    if (group.group?.finished || !(works || isStopped)) return
    this.#spent ??= templates.spentBudgetOf(this.#id)
    const isPaused = isStopped || this.#spent !== undefined
    const hopeless = this.#hopeless()

    const members = new Map(this.#openMembers().map(member => [numberOfItem(member.name), member]))
    const isFree = (number: number): boolean => !this.#inHand.has(number) && !this.#faults.has(number)
    for (const [number, member] of [...members].filter(([each]) => isFree(each))) {
      if (this.#isAtRest(member) && !(isPaused && this.#wasInterrupted(member)))
        this.#take(number, () => this.#collect(number, member, group), again)
      else if (hopeless && member.state === 'queued' && member.tokens === 0)
        this.#take(number, () => templates.delete(member.id).then(() => true), again)
    }
    if (!isPaused && !hopeless) {
      const taken = [...members.keys(), ...this.#inHand.keys()]
      const underWay = new Set(taken.filter(number => !this.#tally.isDone(number) && !this.#faults.has(number)))
      const room = Math.max(0, templates.limits().maxActiveSubagents + READY_ITEMS - underWay.size)
      const unstarted = this.#tally.pending().filter(number => !members.has(number) && isFree(number))
      for (const number of unstarted.slice(0, room)) this.#take(number, () => this.#start(number), again)
    }
    if (this.#inHand.size === 0 && members.values().every(member => this.#isAtRest(member)))
      await this.#finish({ isStopped, spent: this.#spent, hopeless })
  }

  /** The results so far. */
  async read(): Promise<Reading> {
    const { name, options = {} } = this.#spec.request
    const { properties } = Object(options.schema) as { properties?: object }
    return { name, rows: await this.#rows(), fields: Object.keys(properties ?? {}) }
  }

  /** Waits for the items in hand, and writes the results so far. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#inHand.values())
    await this.#writeResults()
  }

  /** `job` says whether it got anywhere. If not, a later change brings the item up again. */
  #take(number: number, job: () => Promise<boolean>, again: () => void): void {
    const noteFault = (error: unknown): boolean => {
      warn(`could not run item ${number} of batch ${this.#id}`, error)
      this.#faults.set(number, messageOf(error))
      return true
    }
    const done = job()
      .catch(noteFault)
      .then(progressed => {
        this.#inHand.delete(number)
        if (progressed) again()
      })
    this.#inHand.set(number, done)
  }

  /** Why no further item should start. */
  #hopeless(): string | undefined {
    if (this.#faults.size < MAX_FAULTS) return this.#tally.hopeless
    return `${this.#faults.size} items could not be collected: ${[...this.#faults.values()].at(-1)}`
  }

  /** Members that the batch is not done with. */
  #openMembers(): Child[] {
    return this.#templates.childrenOf(this.#id).filter(({ data }) => !data.kept)
  }

  #isAtRest({ id, state, reporting }: Child): boolean {
    if (state === 'ended') return true
    return (
      state === 'idle' && !reporting && !this.#templates.descendantsOf(id).some(below => below.busy || below.reporting)
    )
  }

  /** What an item says before its own children have finished is no answer yet. */
  #hasAnswered({ id, outcome }: Child): boolean {
    return outcome === 'answered' && !this.#templates.descendantsOf(id).some(below => isInterruption(below.outcome))
  }

  /** A paused batch keeps such an item, so that it goes on from where it was and is not paid for twice. */
  #wasInterrupted(member: Child): boolean {
    if (member.state === 'ended') return false
    return member.outcome === 'answered' ? !this.#hasAnswered(member) : isInterruption(member.outcome)
  }

  async #start(number: number): Promise<boolean> {
    const { request, items, followUps } = this.#spec
    const prompt = promptFor(request.prompt, items[number - 1] ?? null, followUps)
    try {
      await this.#templates.spawn({
        ...request,
        name: nameOfItem(request.name, number),
        prompt,
        groupId: this.#id,
        queue: true,
      })
    } catch (error) {
      if (NOT_NOW.includes(codeOf(error))) return false
      this.#spent ??= this.#templates.spentBudgetOf(this.#id)
      if (!this.#spent) this.#enter({ number, outcome: 'failed', text: messageOf(error), notes: [], tokens: 0 })
    }
    return true
  }

  async #collect(number: number, member: Child, group: Child): Promise<boolean> {
    const templates = this.#templates
    const { id: sessionId, tokens, data } = member
    let answered = member.outcome === 'answered'
    if (!this.#tally.hasEntryOf(number, sessionId)) {
      const result = await this.#resultOf(member)
      if (!result || templates.child(sessionId)?.busy) return false
      const deaths = Number(data.deaths ?? 0)
      if (result.outcome === 'died' && deaths < MAX_DEATHS) return this.#resume(member, deaths + 1)
      const { turn: _turn, awaitsAnswer: _asked, ...kept } = result
      this.#enter({ number, ...kept, tokens, sessionId })
      answered = result.outcome === 'answered'
    }
    // An item with a folder of its own has work there, which the parent has yet to merge.
    if (answered && member.cwd !== group.cwd)
      await templates.detach(sessionId).then(() => templates.setData(sessionId, 'kept', true))
    else await this.#remove(sessionId)
    return true
  }

  /** What plugins say of the delete, such as where unmerged work was saved, goes under the item's result. */
  async #remove(sessionId: string): Promise<void> {
    const { notes = [] } = await this.#templates.delete(sessionId, { recursive: true })
    if (notes.length === 0) return
    const entry = (await this.#files.readEntries()).findLast(each => each.sessionId === sessionId)
    if (entry) this.#files.addEntries([{ ...entry, notes: [...entry.notes, 'It has been deleted since.', ...notes] }])
  }

  async #resultOf({ id, state, outcome }: Child): Promise<TurnResult | undefined> {
    if (state === 'ended') return { outcome: 'failed', text: 'Its log cannot be read.', facts: {}, notes: [] }
    return outcome === 'stopped'
      ? { outcome: 'stopped', text: '', facts: {}, notes: [] }
      : this.#templates.lastResult(id)
  }

  async #resume({ id }: Child, deaths: number): Promise<boolean> {
    try {
      await this.#templates.message(id, AFTER_DEATH, `death:${deaths}`, { queue: true, keepRights: true })
      await this.#templates.setData(id, 'deaths', deaths)
    } catch (error) {
      if (NOT_NOW.includes(codeOf(error))) return false
      this.#spent ??= this.#templates.spentBudgetOf(this.#id)
      if (!this.#spent) throw error
    }
    return true
  }

  #enter(result: Omit<Entry, 'round'>): void {
    const entry = { ...result, round: this.#spec.followUps.length }
    this.#files.addEntries([entry])
    this.#tally.add(entry)
  }

  async #rows(): Promise<Row[]> {
    const open = new Map<number, RowState>()
    for (const { id: sessionId, name, tokens } of this.#openMembers()) {
      if (tokens > 0) open.set(numberOfItem(name), { outcome: 'unfinished', tokens, sessionId })
    }
    for (const [number, fault] of this.#faults)
      open.set(number, { ...open.get(number), outcome: 'failed', text: `It could not be collected: ${fault}` })
    for (const number of open.keys()) if (this.#tally.isDone(number)) open.delete(number)
    return rowsOf(this.#spec.items, await this.#files.readEntries(), open)
  }

  async #writeResults(): Promise<Row[]> {
    const rows = await this.#rows()
    await this.#files.writeResults(rows)
    return rows
  }

  async #finish({ isStopped, ...causes }: Ending): Promise<void> {
    const rows = await this.#writeResults()
    const setting = {
      name: this.#spec.request.name,
      path: this.#files.resultsPath,
      maxChars: this.#templates.limits().maxResultChars,
    }
    const ending = { isStopped, ...(this.#tally.pending().length > 0 && causes) }
    const kept = this.#templates.childrenOf(this.#id).find(({ data }) => data.kept)?.name
    await this.#templates.finishGroup(this.#id, reportOf(rows, { ...setting, ...ending, kept }))
  }
}
