// What the server and the page say to each other.
import type { OptionField } from '@dsh-subagent-suite/kit/common'
import type { Phrase } from './phrases.ts'

export const ID = 'subagent-delegate'
export const COMMAND = 'delegate'

export interface Order {
  template: string
  task: string
  /** Made from the template's id, unless given. */
  name?: string
  options?: Record<string, unknown>
}

/** A sentence for the user, which the page words in their language. */
export interface Reply {
  phrase: Phrase
  values: Record<string, string>
  /** Absent if nothing was started. */
  childId?: string
  /** The field of the form that has to change. */
  field?: string
}

export interface Offer {
  templates: { id: string; description: string }[]
  options: OptionField[]
}

export interface Calls {
  offer(input: { sessionId: string }): Offer
  start(input: { sessionId: string } & Order): Reply
}
