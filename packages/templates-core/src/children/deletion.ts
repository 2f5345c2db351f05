import { closeAgent, liveAgent } from '@dsh-subagent-suite/host/agents'
import { inBackground, KeyedQueue, messageOf, parallelSafely } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { DeleteOptions, Deletion, Removal } from '../api.ts'
import type { Deps } from './deps.ts'
import { halt, withdraw } from './halt.ts'
import type { Kinds } from './kind.ts'
import { Stops } from './stops.ts'
import type { TurnSink } from './turn.ts'

interface Parts {
  stops: Stops
  kinds: Kinds
  reporter: TurnSink
}

/** What the removals of one delete share. */
type Shared = Pick<Removal, 'permanent' | 'formerSessions' | 'notes'>

/** After a failed write, the record is gone from memory. The next write that succeeds removes it from disk. */
const tellUnstored = ({ name }: ChildRecord, error: unknown): string =>
  `Subagent ${JSON.stringify(name)} is deleted, but its record is still on disk (${messageOf(error)}). Tell the user.`

/** Stops, archives and closes children, and removes their records. */
export class Deleter {
  readonly #deps: Deps
  readonly #parts: Parts
  readonly #queue = new KeyedQueue()

  constructor(deps: Deps, parts: Parts) {
    this.#deps = deps
    this.#parts = parts
  }

  async delete(id: string, options: DeleteOptions = {}): Promise<Deletion> {
    const { store, lineage, registry, transitions } = this.#deps
    const record = store.get(id)
    if (!record) return { deleted: [], stillRunning: [], kept: [] }
    const recursive = Boolean(options.recursive) || this.#parts.kinds.of(record).ownsDescendants
    const chosen = [record, ...(recursive ? store.descendantsOf(id) : [])]
    const deepestFirst = chosen.toSorted((a, b) => store.ancestorsOf(b.id).length - store.ancestorsOf(a.id).length)
    const deleted = deepestFirst.map(each => registry.view(each))
    const kept = recursive ? [] : registry.descendantsOf(id)
    // All are marked before any is stopped, so that none wakes or starts another meanwhile.
    for (const each of chosen) transitions.beginDelete(each.id)
    const shared: Shared = { permanent: options.permanent === true, formerSessions: [], notes: [] }
    const endings = new Map<string, Promise<boolean>>()
    for (const each of deepestFirst) {
      // A group outlasts its members, which need its record to find their owner.
      const members = lineage.membersOf(each.id).flatMap(member => endings.get(member.id) ?? [])
      endings.set(
        each.id,
        this.#queue.run(each.id, () => this.#end(each, shared, members)),
      )
    }
    const closed = await Promise.all(endings.values())
    const { notes, formerSessions } = shared
    const stillRunning = deleted.filter((_, index) => !closed[index])
    return {
      deleted,
      stillRunning,
      kept,
      ...(notes.length > 0 && { notes }),
      ...(formerSessions.length > 0 && { formerSessions }),
    }
  }

  /** The record is marked first, so that the next start finishes what a crash cut short. */
  async #end(record: ChildRecord, shared: Shared, members: readonly Promise<unknown>[]): Promise<boolean> {
    const { ctx, store, channel, registry, transitions } = this.#deps
    const { stops, kinds, reporter } = this.#parts
    const { id } = record
    try {
      await registry.liveOf(id).spawning
      if (!store.get(id)) return liveAgent(ctx, id)?.status !== 'running'
      // A full disk must not keep a child from being deleted.
      const mark = (deleting: boolean): Promise<void> => transitions.storeDeleting(id, deleting).catch(() => {})
      await Promise.all([mark(true), kinds.of(record).archive(record)]).catch(async (error: unknown) => {
        await mark(false)
        throw error
      })
      const stopped = await halt(this.#deps, stops, id, () => true)
      await Promise.all(members)
      await withdraw(
        this.#deps,
        channel.inspect({ from: id }).filter(({ purpose }) => purpose === 'question'),
      )
      if (!registry.summaryOf(id)) await kinds.catchUp(record)
      await reporter.release(record)
      const child = registry.view(store.get(id) ?? record)
      await parallelSafely(ctx, 'subagent-templates/removed', { ...shared, child, stillRunning: !stopped })
      await transitions.remove(id).catch((error: unknown) => shared.notes.push(tellUnstored(record, error)))
      const closing = closeAgent(ctx, id)
      inBackground(`close session ${id}`, closing)
      if (stopped) await closing.catch(() => {})
      return stopped
    } finally {
      transitions.endDelete(record)
    }
  }
}
