// The chat cards of what suite 0.1.0 wrote into logs.
import type { OldLogReader } from '@dsh-subagent-suite/host/migrations'
import type { Card } from '@dsh-subagent-suite/kit/common'

/** The wording of 0.1.0, which stored an outcome nowhere but in the header that the model read. */
const OUTCOMES = new Map<string | undefined, Pick<Card, 'outcomeKind' | 'limit'>>([
  ['finished', {}],
  ['answered', { outcomeKind: 'answered' }],
  ['finished with no text', { outcomeKind: 'no-text' }],
  ['was cut off at its token limit', { outcomeKind: 'cut-off', limit: 'maxTokens' }],
  ['was cut off at its step limit (maxSteps)', { outcomeKind: 'cut-off', limit: 'maxSteps' }],
  ["was cut off at its tree's token limit (maxTreeTokens)", { outcomeKind: 'cut-off', limit: 'maxTreeTokens' }],
  ['failed', { outcomeKind: 'failed' }],
  ['was refused by a hook or policy', { outcomeKind: 'refused' }],
  ['died with the host before it finished', { outcomeKind: 'died' }],
])
const HEADER = /^[a-z ]+ "(?:[^"\\]|\\.)*" (.*)[:.](?:\n|$)/
const ANSWER_HEADER = /^subagent "(?:[^"\\]|\\.)*" answered:\n/
const SIBLINGS = /\n\nYour other subagents: [^\n]*$/

export const cardReader = (keep: (card: Card) => void): OldLogReader => ({
  onMessage({ id, text, purpose, senderName }) {
    if (purpose !== 'result') return keep({ id, purpose, senderName })
    const outcome = HEADER.exec(text)?.[1]
    keep({ id, purpose, senderName, ...(OUTCOMES.get(outcome) ?? { outcome }) })
  },
  resultMarker: ' answered:\\n',
  onToolResult({ id, text }) {
    if (!ANSWER_HEADER.test(text)) return
    const bodyLength = text.replace(ANSWER_HEADER, '').replace(SIBLINGS, '').length
    keep({ id, purpose: 'result', outcomeKind: 'answered', bodyLength })
  },
})
