// Decisions about a child's text. Nothing here touches the page.
import type { ResultFacts } from '@dsh-subagent-suite/templates-core'
import type { Card } from '../../protocol.ts'

/** Markdown would take a typed result's backslashes and asterisks for its own. */
export function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object'
  } catch {
    return false
  }
}

/** The part of a message that the user reads. The lead-in that was written for the model is left out, but not its error. */
export function textOfResult(body: string, card: Card | null | undefined): string {
  if (!card?.bodyStart || card.damaged) return body
  const error = card.notes?.find(({ key }) => key === 'error')?.data as ResultFacts['error'] | undefined
  return [error && `${error.code}: ${error.message}`, body.slice(card.bodyStart)].filter(Boolean).join('\n\n')
}
