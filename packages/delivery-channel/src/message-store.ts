import { createHash } from 'node:crypto'
import z from '@deepseek-ai/schemastery'
import { warn } from '@dsh-subagent-suite/kit/plugin'
import { type Blobs, isMissing, type Table } from '@dsh-subagent-suite/kit/storage'
import { FIELDS, type StoredMessage } from './stored-message.ts'

const LONGEST_INLINE_TEXT = 2000

/** A long body is a file of its own, and the row has its digest in place of `text`. */
type Row = Omit<StoredMessage, 'id' | 'text'> & { text?: string; digest?: string }

const Row = z.object({
  ...FIELDS,
  sentAt: z.number().required(),
  order: z.number().required(),
  forgiven: z.natural(),
})

const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex')

/** Rows of suite 0.1.0 have no digest. All that is known of their bodies is that they were long. */
const isWhole = (body: string, digest: string | undefined): boolean =>
  digest === undefined ? body.length > LONGEST_INLINE_TEXT : digestOf(body) === digest

/** Pending and dead messages on disk. A delivered or withdrawn message is deleted. */
export class MessageStore {
  readonly #rows: Table
  readonly #bodies: Blobs
  readonly #damaged = new Set<string>()

  constructor(rows: Table, bodies: Blobs) {
    this.#rows = rows
    this.#bodies = bodies
  }

  async load(): Promise<StoredMessage[]> {
    const rows = [...this.#rows.entries()]
    await this.#bodies.removeAllBut(rows.map(([id]) => id))
    return rows.flatMap(([id, stored]) => {
      try {
        return this.#read(id, stored as Row)
      } catch (error) {
        this.#damaged.add(id)
        warn(`stored message ${id} is damaged; it is kept, and passed over`, error)
        return []
      }
    })
  }

  has(id: string): boolean {
    return this.#rows.get(id) !== undefined && !this.#damaged.has(id)
  }

  async save({ id, text, ...row }: StoredMessage): Promise<void> {
    const isLong = text.length > LONGEST_INLINE_TEXT
    if (isLong && !this.has(id)) await this.#bodies.write(id, text)
    await this.#rows.put(id, isLong ? { ...row, digest: digestOf(text) } : { ...row, text })
    this.#damaged.delete(id)
  }

  async remove({ id }: StoredMessage): Promise<void> {
    const row = this.#rows.get(id) as Row | null | undefined
    if (row === undefined) return
    await this.#rows.delete(id)
    // A body that stays behind is cleared at the next start.
    if (row?.text === undefined) await this.#bodies.remove(id).catch(() => {})
  }

  #read(id: string, stored: Row): StoredMessage {
    Row(stored)
    const { text, digest, ...row } = stored
    if (text !== undefined) return { ...row, id, text }
    const body = this.#readBody(id)
    if (isWhole(body, digest)) return { ...row, id, text: body }
    if (row.replayable) throw new Error('its text is not whole, and its sender will send it again')
    warn(`the stored text of message ${id} is damaged; its recipient gets what is left, and is told so`)
    return { ...row, id, text: body, damaged: true }
  }

  #readBody(id: string): string {
    try {
      return this.#bodies.read(id)
    } catch (error) {
      if (isMissing(error)) return ''
      throw error
    }
  }
}
