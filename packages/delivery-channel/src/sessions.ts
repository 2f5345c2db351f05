import type { Context } from '@deepseek-ai/cordis'
import * as host from '@dsh-subagent-suite/host'
import type { Message } from './api.ts'
import type { Channel } from './channel.ts'
import { Ledger } from './ledger.ts'
import type { Letter } from './letter.ts'
import type { Recipient, World } from './ports.ts'
import { headerOf, textOfLetter } from './wording.ts'

/** Lets the model request that a message causes leave before the bookkeeping for it starts. */
const SETTLE_MS = 40

/** DSH's sessions, as the channel sees them. */
export class Sessions implements World {
  readonly #ctx: Context
  readonly #midTurnAsUser: () => boolean
  readonly #recipients = new Map<string, Recipient>()
  readonly #timers = new Set<NodeJS.Timeout>()

  constructor(ctx: Context, midTurnAsUser: () => boolean) {
    this.#ctx = ctx
    this.#midTurnAsUser = midTurnAsUser
    ctx.effect(() => () => this.#timers.forEach(clearTimeout))
  }

  recipient(sessionId: string): Recipient | undefined {
    return this.#recipients.get(sessionId)
  }

  async readLedger(sessionId: string): Promise<Ledger | undefined> {
    const events = await host.readLog(this.#ctx, sessionId)
    return events && new Ledger(events)
  }

  open(sessionId: string): Promise<unknown> {
    return host.openAgent(this.#ctx, sessionId)
  }

  later(job: () => void, ms: number): void {
    const timer = setTimeout(() => {
      this.#timers.delete(timer)
      host.contained('check the mail', job)
    }, ms)
    this.#timers.add(timer.unref())
  }

  announce(message: Message): void {
    host.inBackground('announce a message', this.#ctx.parallel('subagent-delivery/change', message))
  }

  warn(message: string, cause: unknown): void {
    host.warn(message, cause)
  }

  /** Has the channel review a session whenever that could change something. */
  notify(channel: Channel): void {
    const ctx = this.#ctx
    const soon = (job: () => void): void => queueMicrotask(() => host.contained('check the mail', job))
    const settling = new Set<string>()
    const settleLater = (id: string): void => {
      if (settling.has(id)) return
      settling.add(id)
      this.later(() => (settling.delete(id), channel.review(id)), SETTLE_MS)
    }

    host.logEveryTurnEnd(ctx)
    host.eachAgent(ctx, agent => {
      this.#recipients.set(agent.id, this.#recipientFor(agent))
      soon(() => (channel.review(agent.id), channel.reviewClosed()))
      return () => void this.#recipients.delete(agent.id)
    })
    ctx.inject(['sessionPersistence'], () => host.inBackground('clear old mail', channel.sweep()))
    host.onLogged(ctx, ({ id }, event) => {
      const ledger = this.#recipients.get(id)?.ledger
      ledger?.apply(event)
      if (event.type === 'user/message' && ledger?.trace(event.data.id).place === 'log') settleLater(id)
    })
    ctx.on('agent/status', ({ agent, status }) => {
      // At once, because the new turn empties the inbox right after this event.
      if (status === 'running') channel.review(agent.id)
      // Not at once, because waking it here would show other listeners `running` before `idle`.
      else soon(() => channel.review(agent.id))
    })
  }

  #recipientFor(agent: host.Agent): Recipient {
    const ledger = new Ledger(host.ownEventsOf(agent.session))
    const messageFor = (letter: Letter): host.UserMessage =>
      ledger.nativeNotice(letter.id) ?? relay(letter, ledger.inTurn && this.#midTurnAsUser())
    return {
      ledger,
      get activity() {
        if (agent.status === 'idle') return 'idle'
        return host.isStopping(agent) ? 'stopping' : 'working'
      },
      handOver: (letter, wake) => host.handOver(agent, messageFor(letter), wake),
      takeBack(id) {
        host.takeBack(agent, id)
        ledger.tookBack(id)
      },
      flush: () => host.flushLog(this.#ctx, agent.session),
    }
  }
}

function relay(letter: Letter, asUser: boolean): host.UserMessage {
  const { id, from, purpose } = letter
  return host.relayMessage({
    id,
    text: textOfLetter(letter),
    sender: { senderSessionId: from.sessionId, ...(from.name !== undefined && { senderName: from.name }), purpose },
    summary: purpose === 'result' || purpose === 'notice' ? headerOf(letter) : undefined,
    asUser,
  })
}
