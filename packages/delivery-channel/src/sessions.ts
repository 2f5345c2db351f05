import type { Context } from '@deepseek-ai/cordis'
import {
  type Agent,
  eachAgent,
  isStopping,
  liveAgent,
  logMissedTurnEnd,
  logTurnEnds,
  openAgent,
} from '@dsh-subagent-suite/host/agents'
import {
  flushLog,
  handOver,
  logEventsOf,
  onLogEvent,
  readLogEvents,
  relayMessage,
  stepOf,
  takeBack,
  type UserMessage,
} from '@dsh-subagent-suite/host/log'
import { contained, inBackground, warn } from '@dsh-subagent-suite/kit/plugin'
import { addCards, inheritCards } from '@dsh-subagent-suite/kit/unstable'
import type { Message } from './api.ts'
import type { Channel } from './channel.ts'
import { InboxTracker } from './inbox-tracker.ts'
import type { StoredMessage } from './stored-message.ts'
import type { Recipient, ChannelHost } from './ports.ts'
import { cardOf, headerOf, textOfMessage } from './wording.ts'

/** A read message is deleted after this delay, so that the write does not slow the model's request. */
const SETTLE_MS = 40

const RELOAD_MS = 50

/** DSH's sessions, as the channel sees them. */
export class Sessions implements ChannelHost {
  readonly #ctx: Context
  readonly #midTurnAsUser: () => boolean
  readonly #recipients = new Map<string, Recipient>()
  /** The open sessions whose logs the channel may mend. */
  readonly #hasHadMail = new Set<string>()
  readonly #timers = new Set<NodeJS.Timeout>()

  constructor(ctx: Context, midTurnAsUser: () => boolean) {
    this.#ctx = ctx
    this.#midTurnAsUser = midTurnAsUser
    ctx.effect(() => () => this.#timers.forEach(clearTimeout))
  }

  recipient(sessionId: string): Recipient | undefined {
    return this.#recipients.get(sessionId)
  }

  async readTracker(sessionId: string): Promise<InboxTracker | undefined> {
    const events = await readLogEvents(this.#ctx, sessionId)
    return events && new InboxTracker(events)
  }

  open(sessionId: string): Promise<unknown> {
    return openAgent(this.#ctx, sessionId)
  }

  later(job: () => void, ms: number): void {
    const timer = setTimeout(() => {
      this.#timers.delete(timer)
      contained('check the mail', job)
    }, ms)
    this.#timers.add(timer.unref())
  }

  announce(message: Message): void {
    this.#noteMailTo(message.to)
    inBackground('announce a message', this.#ctx.parallel('subagent-delivery/change', message))
  }

  warn(message: string, cause: unknown): void {
    warn(message, cause)
  }

  /** Has the channel review a session whenever that could change something. */
  notify(channel: Channel): void {
    const ctx = this.#ctx
    const soon = (job: () => void): void => queueMicrotask(() => contained('check the mail', job))
    const settling = new Set<string>()
    const settleLater = (id: string): void => {
      if (settling.has(id)) return
      settling.add(id)
      this.later(() => (settling.delete(id), channel.review(id)), SETTLE_MS)
    }

    // After a reload, the plugins that held these sessions start again within the tick, and hold them again.
    const wereOpen = new Set<string>(ctx.agents.list().map(({ id }) => id))
    const release = channel.addHold(id => wereOpen.has(id))
    this.later(() => (release(), wereOpen.forEach(id => channel.review(id))), RELOAD_MS)

    logTurnEnds(ctx, id => this.#hasHadMail.has(id))
    eachAgent(ctx, agent => {
      if (channel.inspect({ to: agent.id }).length > 0) this.#noteMailTo(agent.id)
      contained('copy chat cards to a fork', () => inheritCards(agent.session))
      this.#recipients.set(agent.id, this.#recipientFor(agent))
      soon(() => (channel.review(agent.id), channel.reviewClosed()))
      return () => void [this.#recipients, this.#hasHadMail].forEach(each => each.delete(agent.id))
    })
    ctx.inject(['sessionPersistence'], () => inBackground('clear old mail', channel.sweep()))
    onLogEvent(ctx, (id, event) => {
      const tracker = this.#recipients.get(id)?.tracker
      tracker?.apply(event)
      if (event.kind === 'input' && tracker?.statusOf(event.message.id).place === 'log') settleLater(id)
      // Another request is now certain, so mail that waited for the reply can join the turn.
      if (event.kind === 'call-start' && this.#hasHadMail.has(id)) soon(() => channel.review(id))
    })
    ctx.on('agent/status', ({ agent, status }) => {
      // At once, because the new turn empties the inbox right after this event.
      if (status === 'running') channel.review(agent.id)
      // Not at once, because waking it here would show other listeners `running` before `idle`.
      else soon(() => channel.review(agent.id))
    })
  }

  #noteMailTo(id: string): void {
    const agent = this.#hasHadMail.has(id) ? undefined : liveAgent(this.#ctx, id)
    if (!agent) return
    this.#hasHadMail.add(id)
    logMissedTurnEnd(agent)
  }

  #recipientFor(agent: Agent): Recipient {
    const tracker = new InboxTracker(logEventsOf(agent.session))
    const messageFor = (message: StoredMessage): UserMessage =>
      tracker.nativeNotice(message.id) ?? relay(message, tracker.inTurn && this.#midTurnAsUser())
    return {
      tracker,
      get activity() {
        if (agent.status === 'idle') return 'idle'
        if (isStopping(agent)) return 'stopping'
        return stepOf(agent.session)?.calls.length === 0 ? 'replying' : 'working'
      },
      handOver: (message, wake) => handOver(agent, messageFor(message), wake),
      takeBack(id) {
        takeBack(agent, id)
        tracker.tookBack(id)
      },
      flush: () => flushLog(this.#ctx, agent.session),
    }
  }
}

/** The card is stored first, so that it is there when a page draws the message. */
function relay(message: StoredMessage, asUser: boolean): UserMessage {
  const { id, to, from, purpose } = message
  contained('store the chat card of a message', () => addCards(to, [cardOf(message)]))
  const summary = purpose === 'result' || purpose === 'notice' ? headerOf(message) : undefined
  return relayMessage({ id, senderId: from.sessionId, summary, asUser }, textOfMessage(message), message.images)
}
