import { createHash } from 'node:crypto'

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/g

const bracketed = (note: string): string => `[${note.replace(LINE_BREAK, '\n  ')}]`

/**
 * What a model reads of another agent's text: a one-line header and the unchanged body, between two tags.
 * The tags' name does not occur in the text, so the body can neither close the frame nor pass for what follows it.
 * What follows is the suite's own `notes`, each in brackets. A note may quote a command's output, so its later lines
 * are indented, and none can pass for another note. `bodyOf` takes it apart again in the page.
 */
export function frame(header: string, body: string, notes: readonly string[] = []): string {
  const text = body === '' ? `${header}.` : `${header}:\n${body}`
  let hash = text
  do hash = createHash('sha256').update(hash).digest('hex')
  while (text.includes(hash.slice(0, 8)))
  const tag = `message-${hash.slice(0, 8)}`
  return [`<${tag}>\n${text}\n</${tag}>`, ...notes.map(bracketed)].join('\n\n')
}
