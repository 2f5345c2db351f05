import { inBackground, KeyedQueue, messageOf, warn } from '@dsh-subagent-suite/kit/plugin'
import { dshHomePath } from '@dsh-subagent-suite/kit/storage'
import type { GroupRequest, GroupRunner, Json, Removal, SubagentTemplates } from '@dsh-subagent-suite/templates-core'
import { Batch, type Reading } from './batch.ts'
import { BatchFiles } from './files.ts'
import { checkPlaceholders, refusePlaceholdersIn } from './items.ts'

/** The core reserves this folder for the child with that id. */
const filesOf = (id: string): BatchFiles => new BatchFiles(dshHomePath('subagent-folders', id))

/** Keeps every batch going. The steps of one batch run one at a time. */
export class Runner implements GroupRunner {
  readonly reportsStops = true
  readonly nouns: GroupRunner['nouns'] = { group: 'batch', member: 'item' }
  readonly #templates: SubagentTemplates
  readonly #unloaded: AbortSignal
  readonly #batches = new Map<string, Batch>()
  readonly #queue = new KeyedQueue()
  /** Batches that are about to be looked at. */
  readonly #due = new Set<string>()

  constructor(templates: SubagentTemplates, unloaded: AbortSignal) {
    this.#templates = templates
    this.#unloaded = unloaded
  }

  async create(_id: string, { ownFolder, onFailure, options = {}, ...request }: GroupRequest): Promise<void> {
    const { items, ...others } = options
    checkPlaceholders(request.prompt, items as Json[])
    refusePlaceholdersIn(others)
    const files = new BatchFiles(ownFolder)
    onFailure(() => files.remove())
    await files.writeSpec({
      request: { ...request, options: others },
      items: items as Json[],
      followUps: [],
    })
  }

  message(id: string, text: string): Promise<void> {
    return this.#queue.run(id, async () => (await this.#load(id)).followUp(text))
  }

  /** It also reads a deleted batch, and keeps nothing in memory. */
  async read(id: string): Promise<Reading> {
    return (this.#batches.get(id) ?? (await Batch.load(this.#templates, id, filesOf(id)))).read()
  }

  /** Changes come in bursts, and one look serves them all. */
  advanceSoon(id: string): void {
    if (this.#due.has(id)) return
    this.#due.add(id)
    const look = (): Promise<void> => this.#queue.run(id, () => (this.#due.delete(id), this.#advance(id)))
    setImmediate(() => inBackground(`run batch ${id}`, look()))
  }

  /** The results stay for as long as the items' logs do. */
  remove({ child: { id }, permanent, formerSessions }: Removal): Promise<void> {
    return this.#queue.run(id, async () => {
      await this.#load(id)
        .then(batch => batch.close())
        .catch((error: unknown) => permanent || warn(`could not write the results of batch ${id}`, error))
      this.#batches.delete(id)
      if (!permanent) return
      formerSessions.push(...(await filesOf(id).readEntries()).flatMap(({ sessionId }) => sessionId ?? []))
      await filesOf(id).remove()
    })
  }

  async #advance(id: string): Promise<void> {
    const group = this.#templates.child(id)?.group
    if (this.#unloaded.aborted || !group) return
    try {
      // A finished batch is loaded only for its counts, which the core does not have after a restart.
      if (!group.finished || group.total === 0) await (await this.#load(id)).advance(() => this.advanceSoon(id))
      if (this.#templates.child(id)?.group?.finished && this.#batches.get(id)?.isAllOnDisk) this.#batches.delete(id)
    } catch (error) {
      // Its parent may be waiting for it.
      await this.#templates.finishGroup(id, {
        outcome: 'failed',
        text: `The batch's files cannot be used: ${messageOf(error)}`,
      })
    }
  }

  async #load(id: string): Promise<Batch> {
    const batch = this.#batches.get(id) ?? (await Batch.load(this.#templates, id, filesOf(id)))
    this.#batches.set(id, batch)
    return batch
  }
}
