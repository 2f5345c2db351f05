import z from '@deepseek-ai/schemastery'
import { HarnessError, messageOf } from '@dsh-subagent-suite/kit/plugin'
import type { Outgoing } from './api.ts'
import { FIELDS } from './stored-message.ts'

const MAX_TEXT_BYTES = 1024 * 1024
export const MAX_PENDING = 1000

const tooLarge = (bytes: number): HarnessError =>
  new HarnessError(
    `The message is ${bytes} bytes, over the limit of 1 MB; nothing was sent. Put the text in a file and send its path.`,
    'MESSAGE_TOO_LARGE',
  )

export const mailboxFull = (to: string): HarnessError =>
  new HarnessError(
    `Session ${to} already has ${MAX_PENDING} unread messages, which is the limit; nothing was sent. Send again once it has read them.`,
    'MAILBOX_FULL',
  )

export const unknownRecipient = (to: string): HarnessError =>
  new HarnessError(`There is no session ${JSON.stringify(to)}; nothing was sent. Check the id.`, 'UNKNOWN_RECIPIENT')

export const notStored = (cause: unknown): HarnessError =>
  new HarnessError(
    `The message could not be stored (${messageOf(cause)}); nothing was sent. Try again, and tell the user if it keeps failing.`,
    'NOT_STORED',
    { cause },
  )

const Shape = z.object({ ...FIELDS, text: z.string().required(), key: z.string(), replayable: z.boolean() })

const isNull = ([, value]: [string, unknown]): boolean => value === null

export function checkOutgoing(outgoing: Outgoing): void {
  try {
    Shape(outgoing)
    // The schema lets null pass. As a key, it would make all of a sender's messages one.
    const [field] = Object.entries({ ...outgoing, 'from.name': outgoing.from.name }).find(isNull) ?? []
    if (field) throw new Error(`${field} is null; leave it out instead`)
    if (outgoing.replayable && outgoing.key === undefined) throw new Error('a replayable message needs a key')
  } catch (error) {
    throw new HarnessError(`The message is malformed: ${messageOf(error)}. Nothing was sent.`, 'INVALID_MESSAGE')
  }
  const bytes = Math.max(Buffer.byteLength(outgoing.text), Buffer.byteLength(JSON.stringify(outgoing.notes ?? [])))
  if (bytes > MAX_TEXT_BYTES) throw tooLarge(bytes)
}
