// Closes children that have been idle for a while. The channel or the page opens them again when they are needed.
import {
  type Agent,
  canCloseIdle,
  closeIdleAgent,
  eachAgent,
  hasDiffs,
  hasUnsavedPick,
  hasUnsavedState,
  liveAgent,
} from '@dsh-subagent-suite/host/agents'
import { flushLog } from '@dsh-subagent-suite/host/log'
import { warn } from '@dsh-subagent-suite/kit/plugin'
import type { Deps } from './deps.ts'
import { dueToClose, QUIET_MS } from './idle-policy.ts'
import { isBusy } from './state.ts'

interface OpenChild {
  agent: Agent
  activeAt: number
  /** Closing it would have lost something, so it is left alone until then. */
  keptUntil: number
}

export class IdleCloser {
  readonly #deps: Deps
  readonly #open = new Map<string, OpenChild>()
  #activeAt = 0
  #timer: NodeJS.Timeout | undefined

  constructor(deps: Deps) {
    const { ctx } = deps
    this.#deps = deps
    ctx.on('agent/status', ({ agent }) => this.#touch(agent))
    ctx.effect(() => () => clearTimeout(this.#timer))
    eachAgent(ctx, agent => {
      this.#touch(agent)
      return () => void this.#open.delete(agent.id)
    })
  }

  #touch(agent: Agent): void {
    if (!this.#deps.store.get(agent.id)) return
    this.#activeAt = Date.now()
    this.#open.set(agent.id, { agent, activeAt: this.#activeAt, keptUntil: 0 })
    this.sweepSoon()
  }

  /** Call it when the config has changed, too. */
  sweepSoon(): void {
    if (this.#open.size === 0 || this.#deps.config().closeIdleAfterSeconds <= 0) return
    this.#timer ??= setTimeout(() => void this.#sweep(), QUIET_MS / 2).unref()
  }

  async #sweep(): Promise<void> {
    const { ctx, config } = this.#deps
    const afterMs = config().closeIdleAfterSeconds * 1000
    const now = Date.now()
    const idle = [...this.#open]
      .filter(([id, { keptUntil }]) => keptUntil <= now && this.#isAtRest(id))
      .map(([id, { agent, activeAt }]) => ({ id, idleMs: now - activeAt, hasDiffs: () => hasDiffs(ctx, agent) }))
    for (const id of afterMs > 0 && canCloseIdle(ctx) ? dueToClose(idle, afterMs, now - this.#activeAt) : []) {
      await this.#close(id, afterMs).catch((error: unknown) => warn(`could not close idle subagent ${id}`, error))
    }
    this.#timer = undefined
    this.sweepSoon()
  }

  async #close(id: string, afterMs: number): Promise<void> {
    const { ctx, store, channel } = this.#deps
    const child = this.#open.get(id)
    if (!child) return
    const { agent } = child
    child.keptUntil = Date.now() + afterMs
    await flushLog(ctx, agent.session)
    if (await hasUnsavedPick(ctx, agent)) return
    // Nothing is awaited between this last look and the close.
    if (this.#open.get(id) !== child || !this.#isAtRest(id) || hasUnsavedState(ctx, agent)) return
    await closeIdleAgent(ctx, agent, {
      isResent: message => channel.inspect({ to: id }).some(mail => mail.id === message.id),
      isDeleted: () => !store.get(id) || this.#deps.registry.isDeleting(id),
    })
    channel.review(id)
  }

  /** Mail opens a child only while a session above it is open. So children close from the bottom up, under an open top. */
  #isAtRest(id: string): boolean {
    const { ctx, store, channel, lineage, registry } = this.#deps
    const { flags, deleting, spawning } = registry.liveOf(id)
    if (registry.stateOf(id) !== 'idle' || flags.length > 0 || deleting || spawning || !store.get(id)) return false
    return (
      liveAgent(ctx, lineage.topOf(id)) !== undefined &&
      !channel.inspect({ to: id }).some(({ state }) => state === 'pending') &&
      !store.descendantsOf(id).some(below => this.#open.has(below.id) || isBusy(registry.stateOf(below.id)))
    )
  }
}
