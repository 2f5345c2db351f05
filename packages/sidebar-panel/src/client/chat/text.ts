// Decisions about a child's text. Nothing here touches the page.
import type { ResultFacts } from '@dsh-subagent-suite/templates-core'
import type { Card } from '../../protocol.ts'

/**
 * DSH's Markdown loads images by itself, and a child could leak data through an image's address. `vec![1, 2]` is no
 * image, because no address follows its brackets. Whatever could hide a bracket from this count makes it a maybe.
 */
export function mayHoldImage(text: string): boolean {
  if (!text.includes('![') || !/\][(:]/.test(text)) return false
  if (text.includes(']:')) return true
  let depth = 0
  for (const [token] of text.matchAll(/!?\[|\]\(?|[`<$\\]/g)) {
    if (token === '![' || (token === '[' && depth > 0)) depth++
    else if (token === ']' && depth > 0) depth--
    else if (depth > 0) return true
  }
  return false
}

/** Markdown would take a typed result's backslashes and asterisks for its own. */
export function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object'
  } catch {
    return false
  }
}

/** The part of a result that the user reads. The lead-in that was written for the model is left out, but not its error. */
export function textOfResult(body: string, card: Card | null | undefined): string {
  if (!card?.bodyStart || card.damaged) return body
  const error = card.notes?.find(({ key }) => key === 'error')?.data as ResultFacts['error'] | undefined
  return [error && `${error.code}: ${error.message}`, body.slice(card.bodyStart)].filter(Boolean).join('\n\n')
}
