import { liveAgent } from '@dsh-subagent-suite/host/agents'
import { together } from '@dsh-subagent-suite/kit/plugin'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { FollowUp } from '../api.ts'
import { archivedChild, endedChild, longMessage, noParent, unknownChild } from '../refusals.ts'
import type { Admission } from './admission.ts'
import { Deleter } from './deletion.ts'
import type { Deps } from './deps.ts'
import type { Exchanges } from './exchanges.ts'
import type { FollowUpMessage, Kinds } from './kind.ts'
import { ON_MESSAGE } from './state.ts'
import { Stops } from './stops.ts'
import type { TurnSink } from './turn.ts'

const MAX_MESSAGE_BYTES = 1024 * 1024

/** The channel checks this too, but too late: a follow-up has by then changed the child's rights or a group's task. */
function checkLength(text: string): void {
  const bytes = Buffer.byteLength(text)
  if (bytes > MAX_MESSAGE_BYTES) throw longMessage(bytes)
}

interface Parts {
  admission: Admission
  exchanges: Exchanges
  stops: Stops
  kinds: Kinds
  reporter: TurnSink
  deleter: Deleter
}

/** What a parent and its child can do to each other, apart from a spawn and a delete. */
export class ChildActions {
  readonly #deps: Deps
  readonly #parts: Parts

  constructor(deps: Deps, parts: Parts) {
    this.#deps = deps
    this.#parts = parts
  }

  async message(id: string, message: FollowUpMessage): Promise<void> {
    const { ctx, channel, hooks, lineage, registry, transitions } = this.#deps
    const { admission, exchanges, stops, kinds, deleter } = this.#parts
    const { text, queue = false, onNote } = message
    checkLength(text)
    if (!liveAgent(ctx, id) && !(await kinds.catchUp(this.#require(id)))) await deleter.delete(id)
    const record = this.#require(id)
    if (registry.liveOf(id).archived) throw archivedChild(record.name)
    stops.refuseIfStopping(lineage.ownerOf(record))
    const move = ON_MESSAGE[registry.stateOf(id)]
    if (move === 'refuse') throw endedChild(record.name)
    const isSkipped = record.waiting?.skipped !== undefined
    const needsPlace = move === 'start' && (isSkipped || !record.waiting)
    const queuedAt = needsPlace ? admission.placeIn(record.parentSessionId, queue) : undefined
    const child = registry.view(record)
    const undo = together(exchanges.add(record, 'followUps'), transitions.allowOpening(id))
    const sent = transitions.raise(record, 'starting')
    try {
      await stops.resumeAfter(id, async signal => {
        if (queuedAt) await transitions.enqueue(id, queuedAt)
        const followUp: FollowUp = { child, text, notes: [], signal }
        await hooks.run('follow-up', followUp)
        for (const note of followUp.notes) onNote?.(note)
        await kinds.of(record).followUp(record, { ...message, text: followUp.text })
        if (!isSkipped) return
        await transitions.endWait(id)
        channel.review(id)
      })
    } catch (error) {
      // A refused message changes nothing.
      undo()
      if (queuedAt) await transitions.dequeue(id)
      throw error
    } finally {
      sent()
    }
    // If the child asked a question, this message answers it. Its tool call would lower the flag only a moment later.
    transitions.lower(id, 'asking')
  }

  async ask(id: string, text: string, key?: string): Promise<void> {
    const { channel, lineage, registry } = this.#deps
    const { exchanges, reporter } = this.#parts
    const record = this.#require(id)
    if (registry.isOrphan(record)) throw noParent()
    checkLength(text)
    exchanges.add(record, 'questions')
    // A question must not overtake an earlier result.
    await reporter.drain(record)
    await channel.send({ to: lineage.ownerOf(record), from: lineage.senderOf(id), purpose: 'question', text, key })
  }

  async stop(id: string): Promise<boolean> {
    const record = this.#require(id)
    return this.#parts.kinds.of(record).stop(record)
  }

  #require(id: string): ChildRecord {
    const record = this.#deps.store.get(id)
    if (!record || this.#deps.registry.isDeleting(id)) throw unknownChild(id)
    return record
  }
}
