// What the suite saw of a turn, as opposed to what the child says of it.
import type { Note } from '@dsh-subagent-suite/delivery-channel'
import type { ResultFacts } from '../api.ts'

/** A fact is stored with its message and with its card. */
const MAX_FACT_CHARS = 100_000
/** What the parent's model reads of all notes together. */
const MAX_NOTE_CHARS = 20_000

/** The facts of one result, in the order in which they were added. */
export class FactSheet {
  readonly #notes = new Map<string, Note>()

  /** Takes a copy, so that a program reads exactly what a card or a file does. */
  readonly add = <K extends keyof ResultFacts>(key: K, data: ResultFacts[K], wording = ''): void => {
    const json = JSON.stringify(data) as string | undefined
    if (json === undefined || json.length > MAX_FACT_CHARS)
      throw new Error(`The fact "${key}" must be JSON of at most ${MAX_FACT_CHARS} characters. Put the rest in a file.`)
    this.#notes.set(key, { key, data: JSON.parse(json), text: String(wording) })
  }

  get notes(): Note[] {
    return [...this.#notes.values()]
  }
}

export const factsIn = (notes: readonly Note[]): Partial<ResultFacts> =>
  Object.fromEntries(notes.flatMap(({ key, data }) => (key === undefined ? [] : [[key, data]])))

export const wordingOf = (notes: readonly Note[]): string[] => notes.map(({ text }) => text).filter(Boolean)

/** Notes that are too long together each get an equal share, so that none can push another out. */
export function withinLimit(notes: readonly Note[]): Note[] {
  const wording = wordingOf(notes)
  const share = wording.join('').length > MAX_NOTE_CHARS ? Math.floor(MAX_NOTE_CHARS / wording.length) : Infinity
  return notes.map(note =>
    note.text.length > share ? { ...note, text: `${note.text.slice(0, share).toWellFormed()}…` } : note,
  )
}
