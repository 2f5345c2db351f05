// "Clear finished". A delete cannot be undone, so children are hidden first and deleted later.
import type { Context } from '@deepseek-ai/cordis'
import type { Message } from '@dsh-subagent-suite/delivery-channel'
import { HarnessError, inBackground } from '@dsh-subagent-suite/kit/plugin'
import type { Child } from '@dsh-subagent-suite/templates-core'
import { deleteForUser } from './deleting.ts'
import type { Plugins } from './plugins.ts'

const UNDO_MS = 30_000

/** A note that waits for a child's next turn is no reason to keep the child. */
const isWork = ({ purpose, wakes, state }: Message): boolean =>
  wakes || state === 'dead' || (purpose !== 'notice' && purpose !== 'message')

/** One that was stopped, cut off or failed, or has members that failed, has work left, unless the user has archived it. */
const isFinished = ({ state, outcome = 'answered', archived, group }: Child): boolean =>
  archived ?? (state === 'idle' && outcome === 'answered' && !group?.failed)

/**
 * The finished ones with no mail on its way that no plugin keeps, and with only such children under them. With
 * `chosen`, all others are kept too.
 */
export function clearableIn(
  ctx: Context,
  plugins: Plugins,
  children: readonly Child[],
  chosen?: ReadonlySet<string>,
): Set<string> {
  const mail = ctx.subagentDelivery.inspect().filter(isWork)
  const inMail = new Set(mail.flatMap(({ from, to }) => [from.sessionId, to]))
  const busyGroups = new Set(children.filter(child => child.group && child.busy).map(child => child.id))
  const isNeeded = ({ id, parentId, busy, reporting, commands }: Child): boolean =>
    busy || reporting || !!commands || inMail.has(id) || busyGroups.has(parentId) || plugins.keep(id)
  const kept = new Set(
    children
      .filter(child => chosen?.has(child.id) === false || !isFinished(child) || isNeeded(child))
      .flatMap(({ id }) => [id, ...ctx.subagentChildren.ancestorsOf(id)]),
  )
  return new Set(children.map(child => child.id).filter(id => !kept.has(id)))
}

/** If DSH ends before the time is up, nothing is archived. */
export class Clearing {
  readonly #ctx: Context
  readonly #plugins: Plugins
  readonly #announce: (topId: string) => void
  readonly #pending = new Map<string, { ids: Set<string>; timer: NodeJS.Timeout }>()
  /** Past undoing. They stay hidden while they are deleted. */
  readonly #going = new Set<string>()

  constructor(ctx: Context, plugins: Plugins, announce: (topId: string) => void) {
    this.#ctx = ctx
    this.#plugins = plugins
    this.#announce = announce
    ctx.effect(() => () => this.#pending.forEach(({ timer }) => clearTimeout(timer)))
    // A child that is given more work meanwhile is wanted after all.
    ctx.on('subagent-delivery/change', message => void (isWork(message) && this.keep(message.to)))
    // What the user writes to it does not pass the channel.
    ctx.on('subagent-templates/change', id => {
      if (this.#pending.size > 0 && ctx.subagentTemplates.child(id)?.busy) this.keep(id)
    })
  }

  holds(topId: string, childId: string): boolean {
    return this.#going.has(childId) || (this.#pending.get(topId)?.ids.has(childId) ?? false)
  }

  /** The time to undo starts again for those that were cleared before. */
  add(topId: string, chosen: readonly string[]): void {
    const before = this.#pending.get(topId)
    clearTimeout(before?.timer)
    const ids = this.#clearable(topId, new Set([...(before?.ids ?? []), ...chosen]))
    const timer = setTimeout(() => inBackground('archive finished subagents', this.#archive(topId, ids)), UNDO_MS)
    this.#pending.set(topId, { ids, timer })
    this.#announce(topId)
    inBackground('ask plugins which subagents to keep', this.#refresh(topId, ids))
  }

  undo(topId: string): void {
    const pending = this.#pending.get(topId)
    if (!pending) throw new HarnessError('It is too late to undo: they have been archived.', 'too-late')
    clearTimeout(pending.timer)
    this.#pending.delete(topId)
    this.#announce(topId)
  }

  #clearable(topId: string, chosen: ReadonlySet<string>): Set<string> {
    return clearableIn(this.#ctx, this.#plugins, this.#ctx.subagentTemplates.descendantsOf(topId), chosen)
  }

  /** Takes a child, and so those above it, out of what is about to be archived. */
  keep(id: string): void {
    for (const [topId, { ids }] of this.#pending) {
      if (!ids.delete(id)) continue
      for (const above of this.#ctx.subagentChildren.ancestorsOf(id)) ids.delete(above)
      this.#announce(topId)
    }
  }

  async #refresh(topId: string, ids: ReadonlySet<string>): Promise<void> {
    for (const id of ids) await this.#plugins.refresh(id).catch(() => this.keep(id))
    this.#announce(topId)
  }

  async #archive(topId: string, chosen: ReadonlySet<string>): Promise<void> {
    await this.#refresh(topId, chosen)
    if (this.#pending.get(topId)?.ids !== chosen) return
    this.#pending.delete(topId)
    const ids = [...this.#clearable(topId, chosen)].toReversed()
    for (const id of ids) this.#going.add(id)
    this.#announce(topId)
    try {
      await deleteForUser(this.#ctx, ids)
    } finally {
      for (const id of ids) this.#going.delete(id)
      this.#announce(topId)
    }
  }
}
