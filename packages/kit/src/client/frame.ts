// Reads what `frame` in `kit/log` writes.

/** DSH puts a word of its own before a tool's error. */
const OPENING_TAG = /^(?:Error: )?<(message-[\da-f]{8})>\n/

/** The header and body of a framed text, without whatever follows the frame. Undefined if it has none. */
function unframe(text: string): string | undefined {
  const [opening, tag] = OPENING_TAG.exec(text) ?? []
  if (!opening) return undefined
  // DSH may have cut a long tool result short.
  const end = text.indexOf(`\n</${tag}>`)
  return text.slice(opening.length, end < 0 ? undefined : end)
}

/** Undefined for a text with no frame. */
export const headerOf = (text: string): string | undefined => unframe(text)?.split('\n', 1)[0]

/** Drops the frame and the header line. Messages of suite 0.1.0 have the header alone. */
export const bodyOf = (text: string): string => (unframe(text) ?? text).replace(/^[^\n]*\n?/, '')
