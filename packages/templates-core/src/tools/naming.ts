// The name of a child whose call gave none.

const MAX_CHARS = 60

/** The call's description, if it has one, and otherwise the template's id with a number. No two are the same. */
export function* namesFor(templateId: string, description = ''): Generator<string, never> {
  const words = description.slice(0, 10 * MAX_CHARS).replace(/[\s\p{C}]+/gu, ' ')
  const label = /[\p{L}\p{N}]/u.test(words) ? Array.from(words.trim()).slice(0, MAX_CHARS).join('').trim() : undefined
  if (label) yield label
  for (let number = label ? 2 : 1; ; number++) yield `${label ?? templateId.slice(0, MAX_CHARS)}-${number}`
}
