// An answer as it is being given. Unless a question takes several choices, a choice and typed text replace each other.
import type { Answer, Question } from '@dsh-subagent-suite/kit/client'

export interface Draft {
  selected: string[]
  text: string
}

export const BLANK: Draft = { selected: [], text: '' }

export function choose({ multiSelect }: Question, { selected, text }: Draft, label: string): Draft {
  if (!multiSelect) return { selected: [label], text: '' }
  return { selected: selected.includes(label) ? selected.filter(each => each !== label) : [...selected, label], text }
}

export const write = ({ multiSelect }: Question, { selected }: Draft, text: string): Draft => ({
  selected: multiSelect || text.trim() === '' ? selected : [],
  text,
})

export const isAnswered = ({ selected, text }: Draft = BLANK): boolean => selected.length > 0 || text.trim() !== ''

/** DSH reads an answer with no choice and no text as a skipped question. */
export const answerOf = ({ id }: Question, { selected, text }: Draft = BLANK): Answer =>
  text.trim() === '' ? { id, selected } : { id, selected, custom: text.trim() }
