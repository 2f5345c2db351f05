// The text after `/delegate`.
import type { Order } from './protocol.ts'

/** An agent file's name may have spaces in it, and is then written in quotes. */
export const spellTemplate = (id: string): string => (/\s/.test(id) ? `"${id}"` : id)

/** The task is all that follows the template, line breaks included. */
export function parseLine(input: string): Order {
  const [whole = '', quoted, word = ''] = /^\s*(?:"([^"\n]+)"(?!\S)|(\S+))/.exec(input) ?? []
  return { template: quoted ?? word, task: input.slice(whole.length).trim() }
}
