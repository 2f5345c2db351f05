import type {} from '@deepseek-ai/cordis'
import type { Note } from '@dsh-subagent-suite/kit/common'

export type { Note }

/**
 * A stop withdraws a waiting `task` or `follow-up`, and keeps the others for the next turn.
 * A `result` or `notice` arrives as `subagent-settled`, the rest as `agent-message`.
 */
export type Purpose = 'task' | 'follow-up' | 'question' | 'result' | 'notice' | 'message'

/** How the work behind a `result` ended. */
export type OutcomeKind = 'answered' | 'no-text' | 'cut-off' | 'failed' | 'refused' | 'died' | 'stopped'

export interface Sender {
  sessionId: string
  /** Shown in place of the id. */
  name?: string
}

export interface Outgoing {
  /** The recipient's session id. */
  to: string
  from: Sender
  /** At most 1 MB. */
  text: string
  /** Image blocks of another message in this DSH. They follow the text. */
  images?: object[]
  /** `message` unless given. */
  purpose?: Purpose
  /** For a `result`, how the work ended, completing the header: `subagent "scout" <outcome>:`. */
  outcome?: string
  /** The same for programs. The chat card words it in the user's language, and shows `outcome` only without it. */
  outcomeKind?: OutcomeKind
  /** For `cut-off`, the name of the limit: such as `maxTokens`, `maxSteps` or `maxTreeTokens`. */
  limit?: string
  /** What the sending program says under the text, outside its frame. The chat card gets them too. At most 1 MB. */
  notes?: Note[]
  /** How much of the text is a lead-in for the model, which the chat card leaves out. */
  bodyStart?: number
  /** A message with the same sender, recipient and key is the same message, for as long as the recipient's log lasts. */
  key?: string
  /** False leaves an idle recipient idle and a closed one closed, and lets a last reply end the turn. */
  wake?: boolean
  /**
   * Promises to send it again, with the same key, after any restart or reload until it is no longer
   * pending. That saves a write. Sending it again without this stores it.
   */
  replayable?: boolean
}

export type MessageState = 'pending' | 'delivered' | 'withdrawn' | 'dead'

export interface Message {
  /** Also its id in the recipient's log. */
  id: string
  to: string
  from: Sender
  purpose: Purpose
  text: string
  /** Epoch milliseconds. */
  sentAt: number
  state: MessageState
  /** Whether the recipient has yet to take it from its inbox. */
  unread: boolean
  /** Whether it will start a turn if the recipient is idle. */
  wakes: boolean
}

/** Says whether a closed session may be opened for its mail now. Undefined leaves it to the other openers. */
export type Opener = (sessionId: string) => boolean | undefined

export interface SubagentDelivery {
  /** Rises when the service gains something. It is absent from the first release. */
  readonly apiVersion: number
  /**
   * Resolves once the message is stored, and in the inbox if the recipient is working. Rejects with a
   * `code` of `INVALID_MESSAGE`, `UNKNOWN_RECIPIENT`, `MESSAGE_TOO_LARGE`, `MAILBOX_FULL` or `NOT_STORED`.
   */
  send(message: Outgoing): Promise<Message>
  /** Pending and dead messages, oldest first. */
  inspect(filter?: { to?: string; from?: string }): Message[]
  /** Makes a dead message pending again. False if it is not dead. */
  retry(id: string): Promise<boolean>
  /** Takes back a pending message, or drops a dead one. False if it is unknown, or may have been read. */
  withdraw(id: string): Promise<boolean>
  /** Mail for a closed session waits until the user opens it, unless an opener allows opening it. */
  addOpener(opener: Opener): () => void
  /** While `isHeld` is true of a session, its mail is kept and starts no turn. Call `review` when that ends. */
  addHold(isHeld: (sessionId: string) => boolean): () => void
  /** Looks at a session's mail again, and starts a turn if one is due. */
  review(sessionId: string): void
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    subagentDelivery: SubagentDelivery
  }
  interface Events {
    /** A message was accepted or changed its state. */
    'subagent-delivery/change'(message: Message): void
  }
}
