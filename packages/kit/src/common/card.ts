/** Something that the suite says under a result. With a `key`, it is a fact, and `text` is its wording for the model. */
export interface Note {
  text: string
  key?: string
  data?: unknown
}

/** What the chat shows about a message, besides its text. It is read from a file, so its words may be unknown ones. */
export interface Card {
  /** The message's id. For a foreground answer of suite 0.1.0, `<call id>@<time of its result>`. */
  id: string
  purpose: string
  senderName?: string
  /** How a result's work ended. */
  outcomeKind?: string
  /** Which limit cut it off. */
  limit?: string
  /** The sender's own words for the outcome, if it gave no kind. */
  outcome?: string
  /** Where the body goes on after a lead-in that only the model needs. */
  bodyStart?: number
  /** Absent from older cards, whose notes are part of the body. */
  notes?: Note[]
  /** Its stored text was damaged before it was delivered. */
  damaged?: boolean
  /** For a result that a foreground call returned. Providers may reuse call ids, so `sentAt` tells them apart. */
  callId?: string
  /** Only with `callId`, and for an answer to a question. */
  sentAt?: number
  /** Only where more text follows a body that has no frame. */
  bodyLength?: number
}
