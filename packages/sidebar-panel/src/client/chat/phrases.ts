// How a card's stored facts are worded.
import type { Card } from '../../protocol.ts'
import type { Phrase } from '../locales/index.ts'

const PURPOSES = ['task', 'follow-up', 'answer', 'question', 'result', 'notice', 'message'] as const

/** By limit, or else by kind of outcome. An answer needs no phrase. */
const OUTCOMES: ReadonlyMap<string | undefined, Phrase> = new Map([
  ['maxTokens', 'outcome.tokenLimit'],
  ['maxSteps', 'outcome.stepLimit'],
  ['maxMinutes', 'outcome.timeLimit'],
  ['maxRepeats', 'outcome.repeatLimit'],
  ['maxTreeTokens', 'outcome.treeLimit'],
  ['cut-off', 'outcome.cutOff'],
  ['no-text', 'outcome.noText'],
  ['failed', 'outcome.failed'],
  ['refused', 'outcome.refused'],
  ['died', 'outcome.died'],
  ['stopped', 'state.stopped'],
])

/** A message whose card is lost is a plain `message`. */
export const purposeOf = (card: Card | null | undefined): (typeof PURPOSES)[number] =>
  PURPOSES.find(known => known === card?.purpose) ?? 'message'

export const outcomePhrase = ({ limit, outcomeKind }: Pick<Card, 'limit' | 'outcomeKind'>): Phrase | undefined =>
  OUTCOMES.get(limit) ?? OUTCOMES.get(outcomeKind)
