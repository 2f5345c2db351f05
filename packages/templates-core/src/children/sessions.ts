// Children that are sessions, which is every child but a group.
import { followPlanMode, PLAN_NOTE } from '@dsh-subagent-suite/confinement'
import type { Message } from '@dsh-subagent-suite/delivery-channel'
import { archiveSession, liveAgent, openAgent, routeOf } from '@dsh-subagent-suite/host/agents'
import { readLogEvents } from '@dsh-subagent-suite/host/log'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Deps } from './deps.ts'
import { halt } from './halt.ts'
import { type Attachment, attachmentFor } from './images.ts'
import type { ChildKind, FollowUpMessage } from './kind.ts'
import { LogFollower } from './log-follower.ts'
import { LogSummary } from './log-summary.ts'
import { Stops } from './stops.ts'
import type { Turn } from './turn.ts'

export const isPendingOrder = ({ purpose, state }: Message): boolean =>
  state === 'pending' && (purpose === 'task' || purpose === 'follow-up')

export class Sessions implements ChildKind {
  readonly ownsDescendants = false
  readonly #deps: Deps
  readonly #follower: LogFollower
  readonly #stops: Stops

  constructor(deps: Deps, follower: LogFollower, stops: Stops) {
    this.#deps = deps
    this.#follower = follower
    this.#stops = stops
  }

  read(record: ChildRecord): Promise<Turn[] | undefined> {
    return this.#follower.read(record)
  }

  async lastTurnOf({ id }: ChildRecord): Promise<Turn | undefined> {
    return new LogSummary().applyAll((await readLogEvents(this.#deps.ctx, id)) ?? []).at(-1)
  }

  async followUp(record: ChildRecord, { text, key, keepRights, onNote }: FollowUpMessage): Promise<void> {
    const { ctx, channel, lineage, registry, transitions } = this.#deps
    const owner = lineage.ownerOf(record)
    // Plan mode is read from the owner, which may have been closed for being idle if a program sends this.
    if (registry.needsOpening(owner)) await openAgent(ctx, owner)
    if (!keepRights && (await followPlanMode(this.#deps, record, owner))) onNote?.(PLAN_NOTE)
    const { images, note } = await this.#attachmentFor(record)
    const from = lineage.senderOf(record.parentSessionId)
    await channel.send({ to: record.id, from, purpose: 'follow-up', text, images: images?.blocks, key })
    if (images) await transitions.setImagesSent(record.id, images.messageId)
    if (note) onNote?.(note)
  }

  async extendTask({ id, parentSessionId }: ChildRecord, text: string): Promise<void> {
    const { channel, lineage } = this.#deps
    await channel.send({ to: id, from: lineage.senderOf(parentSessionId), purpose: 'task', text, key: 'task:more' })
  }

  stop({ id, queuedAt, waiting }: ChildRecord): Promise<boolean> {
    // The task of a queued child stays, so that a follow-up does not find it with nothing to do.
    const isQueued = queuedAt !== undefined || waiting !== undefined
    const unwanted = (message: Message): boolean => isPendingOrder(message) && !(isQueued && message.purpose === 'task')
    return halt(this.#deps, this.#stops, id, unwanted)
  }

  archive({ id }: ChildRecord): Promise<unknown> {
    return archiveSession(this.#deps.ctx, id)
  }

  async #attachmentFor({ id, parentSessionId, profile, model, imagesOf }: ChildRecord): Promise<Attachment> {
    const { ctx } = this.#deps
    const [parent, child] = [liveAgent(ctx, parentSessionId), liveAgent(ctx, id)]
    const stored = profile && { ...profile.route, model: model ?? profile.route.model }
    const route = child ? routeOf(child) : stored
    return parent && route ? attachmentFor(this.#deps, parent, route, imagesOf) : {}
  }
}
