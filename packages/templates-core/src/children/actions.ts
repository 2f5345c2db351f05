import type { Message } from '@dsh-subagent-suite/delivery-channel'
import { liveAgent, openAgent, routeOf } from '@dsh-subagent-suite/host/agents'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { DeleteOptions, Deletion, FollowUp, Json, MessageOptions } from '../api.ts'
import type { Deps } from '../deps.ts'
import { endedChild, longMessage, noParent, unknownChild } from '../refusals.ts'
import type { Admission } from './admission.ts'
import { Deleter, type DeletionServices } from './deletion.ts'
import type { Exchanges } from './exchanges.ts'
import type { Groups } from './groups.ts'
import { halt, haltAll } from './halt.ts'
import { type Attachment, attachmentFor } from './images.ts'
import { followPlanMode, PLAN_NOTE } from './plan-mode.ts'
import { ON_MESSAGE } from './state.ts'

export const isPendingOrder = ({ purpose, state }: Message): boolean =>
  state === 'pending' && (purpose === 'task' || purpose === 'follow-up')

const MAX_MESSAGE_BYTES = 1024 * 1024

/** The channel has this limit too, but by then a follow-up has changed the child's rights, or a batch's task. */
function checkLength(text: string): void {
  const bytes = Buffer.byteLength(text)
  if (bytes > MAX_MESSAGE_BYTES) throw longMessage(bytes)
}

interface Services extends DeletionServices {
  admission: Admission
  exchanges: Exchanges
  groups: Groups
}

/** Everything that can be done to a child that exists. */
export class ChildActions {
  readonly #deps: Deps
  readonly #services: Services
  readonly #deleter: Deleter

  constructor(deps: Deps, services: Services) {
    this.#deps = deps
    this.#services = services
    this.#deleter = new Deleter(deps, services)
  }

  async message(
    id: string,
    text: string,
    key?: string,
    { queue = false, keepRights, onNote }: MessageOptions = {},
  ): Promise<void> {
    const { ctx, store } = this.#deps
    const { registry, admission, exchanges, stops, follower, groups } = this.#services
    checkLength(text)
    if (!liveAgent(ctx, id) && !(await follower.catchUp(this.#require(id)))) await this.delete(id)
    const record = this.#require(id)
    stops.refuseIfStopping(registry.ownerOf(record))
    const move = ON_MESSAGE[registry.stateOf(id)]
    if (move === 'refuse') throw endedChild(record.name)
    const isSkipped = record.waiting?.skipped !== undefined
    const queuedAt =
      move === 'start' && (isSkipped || !record.waiting) ? admission.placeIn(record.parentSessionId, queue) : undefined
    const child = registry.view(record)
    const uncount = exchanges.add(record, 'followUps')
    const entry = registry.entryOf(id)
    const wasMessaged = entry.messaged
    entry.messaged = true
    const sent = registry.mark(record, 'starting')
    try {
      await stops.resumeAfter(id, async signal => {
        if (queuedAt) await store.update(id, { queuedAt })
        const followUp: FollowUp = { child, text, notes: [], signal }
        await this.#deps.hooks.run('follow-up', followUp)
        for (const note of followUp.notes) onNote?.(note)
        await (record.group
          ? groups.message(record, followUp.text, onNote)
          : this.#sendFollowUp(record, { text: followUp.text, key, keepRights, onNote }))
        if (!isSkipped) return
        await store.update(id, { waiting: undefined })
        this.#deps.channel.review(id)
      })
    } catch (error) {
      // A refused message changes nothing.
      uncount()
      entry.messaged = wasMessaged
      if (queuedAt) await store.update(id, { queuedAt: undefined })
      throw error
    } finally {
      sent()
    }
    // It has its answer now, though its call notices a moment later.
    registry.unmark(id, 'asking')
  }

  async ask(id: string, text: string, key?: string): Promise<void> {
    const { registry, exchanges, reporter } = this.#services
    const record = this.#require(id)
    if (registry.isOrphan(record)) throw noParent()
    checkLength(text)
    exchanges.add(record, 'questions')
    // A question must not overtake an earlier result.
    await reporter.drain(record)
    const from = registry.senderOf(id)
    await this.#deps.channel.send({ to: registry.ownerOf(record), from, purpose: 'question', text, key })
  }

  async setData(id: string, key: string, value: Json | undefined): Promise<void> {
    const record = this.#deps.store.get(id)
    if (!record) throw unknownChild(id)
    const { [key]: _old, ...others } = record.data ?? {}
    const saved = this.#deps.store.update(id, { data: value === undefined ? others : { ...others, [key]: value } })
    this.#services.registry.changed(record)
    await saved
  }

  async stop(id: string): Promise<boolean> {
    const record = this.#require(id)
    if (record.group) return this.#services.groups.stop(record, () => this.stopAll(id))
    // The task of a queued child stays, so that a follow-up does not find it with nothing to do.
    const isQueued = record.queuedAt !== undefined || record.waiting !== undefined
    const unwanted = (message: Message): boolean => isPendingOrder(message) && !(isQueued && message.purpose === 'task')
    return halt(this.#deps, this.#services, id, unwanted)
  }

  stopAll(sessionId: string): Promise<boolean> {
    return haltAll(this.#deps, this.#services, sessionId)
  }

  delete(id: string, options?: DeleteOptions): Promise<Deletion> {
    return this.#deleter.delete(id, options)
  }

  async #sendFollowUp(
    record: ChildRecord,
    { text, key, keepRights, onNote }: MessageOptions & { text: string; key?: string },
  ): Promise<void> {
    const { ctx, store, channel } = this.#deps
    const { registry } = this.#services
    const owner = registry.ownerOf(record)
    // Plan mode is read from the owner, which may have been closed for being idle if a program sends this.
    if (registry.needsOpening(owner)) await openAgent(ctx, owner)
    if (!keepRights && (await followPlanMode(this.#deps, record, owner))) onNote?.(PLAN_NOTE)
    const { images, note } = await this.#attachmentFor(record)
    const from = registry.senderOf(record.parentSessionId)
    await channel.send({ to: record.id, from, purpose: 'follow-up', text, images: images?.blocks, key })
    if (images) await store.update(record.id, { imagesOf: images.messageId })
    if (note) onNote?.(note)
  }

  async #attachmentFor({ id, parentSessionId, profile, model, imagesOf }: ChildRecord): Promise<Attachment> {
    const { ctx } = this.#deps
    const [parent, child] = [liveAgent(ctx, parentSessionId), liveAgent(ctx, id)]
    const stored = profile && { ...profile.route, model: model ?? profile.route.model }
    const route = child ? routeOf(child) : stored
    return parent && route ? attachmentFor(this.#deps, parent, route, imagesOf) : {}
  }

  #require(id: string): ChildRecord {
    const record = this.#deps.store.get(id)
    if (!record || this.#services.registry.isDeleting(id)) throw unknownChild(id)
    return record
  }
}
