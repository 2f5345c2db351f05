import { InboxTracker } from '../../src/inbox-tracker.ts'
import { logEventsIn } from '../events.ts'
import { Fault } from './disk.ts'

/** One load of the plugin: the channel's ports over modelled sessions, wired as `Sessions` wires them to DSH. */
export class Plugin {
  channel
  timers = []
  logReads = 0
  #recipients = new Map()
  #sessions
  #disk
  #observer

  constructor(sessions, disk, observer) {
    this.#sessions = sessions
    this.#disk = disk
    this.#observer = observer
  }

  attach(channel) {
    this.channel = channel
    const review = ({ id }) => channel.review(id)
    const listener = {
      opened: session => {
        this.#recipients.set(session.id, this.#recipientFor(session))
        queueMicrotask(() => (review(session), channel.reviewClosed()))
      },
      closed: ({ id }) => this.#recipients.delete(id),
      appended: (session, event) => {
        for (const logged of logEventsIn([event])) this.#recipients.get(session.id).tracker.apply(logged)
        if (event.type === 'user/message') this.later(() => review(session))
      },
      started: review,
      idle: session => queueMicrotask(() => review(session)),
    }
    for (const session of this.#sessions.values()) {
      session.listener = listener
      if (session.phase !== 'closed') listener.opened(session)
    }
  }

  detach() {
    for (const session of this.#sessions.values()) session.listener = undefined
    this.#recipients.clear()
  }

  recipient(id) {
    return this.#recipients.get(id)
  }

  readTracker(id) {
    this.logReads++
    return this.#disk.access(() =>
      this.#sessions.has(id) ? new InboxTracker(logEventsIn(this.#sessions.get(id).log)) : undefined,
    )
  }

  open(id) {
    return this.#disk.access(() => this.#sessions.get(id).open())
  }

  later(job) {
    this.timers.push(job)
  }

  announce(message) {
    this.#observer.announced(message)
  }

  warn(_, cause) {
    if (!(cause instanceof Fault) && cause.code !== 'NOT_STORED') this.#observer.surprised(cause)
  }

  #recipientFor(session) {
    const { life } = session
    const tracker = new InboxTracker(logEventsIn(session.log))
    return {
      tracker,
      get activity() {
        return session.stopping ? 'stopping' : session.running ? 'working' : 'idle'
      },
      handOver: ({ id }, wake) => session.receive(id, wake),
      takeBack: id => (session.remove(id), tracker.tookBack(id)),
      flush: async () => {
        if (session.phase === 'closed' || session.life !== life) throw new Fault('the session has closed')
        const { length } = session.log
        await this.#disk.access(() => (session.flushed = Math.max(session.flushed, length)))
      },
    }
  }
}
