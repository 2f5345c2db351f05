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

/** By the code of a call's error, or the status of a message that was not sent. */
const CAUSES: [codes: RegExp, Phrase][] = [
  [/^NAME_TAKEN$/, 'cause.nameTaken'],
  [/^(UNKNOWN_CHILD|unknown)$/, 'cause.unknownChild'],
  [/^CHILD_ARCHIVED$/, 'cause.archived'],
  [/^(CHILD_ENDED|ended)$/, 'cause.unreadable'],
  [/^PARENT_DELETED$/, 'cause.parentDeleted'],
  [/^(STOPPED|PARENT_CLOSED|ABORTED_BEFORE_DISPATCH|TOOL_NOT_STARTED)$/, 'cause.stopped'],
  [/^MAX_DEPTH$/, 'cause.maxDepth'],
  [/^MAX_(ACTIVE|QUEUED)$/, 'cause.tooBusy'],
  [/^MAX_TREE_SIZE$/, 'cause.maxTreeSize'],
  // Any other such code is the name of a budget, such as `MAX_TREE_TOKENS`.
  [/^MAX_TREE_/, 'cause.overBudget'],
  [/^UNKNOWN_PRICE$/, 'cause.unknownPrice'],
  [/^INVALID_FOLDER$/, 'cause.folder'],
  [/^MAILBOX_FULL$/, 'cause.mailboxFull'],
  [/^MAX_EXCHANGES$/, 'cause.maxExchanges'],
  [/^UNKNOWN_(TEMPLATE|MODEL)$/, 'cause.unknownChoice'],
  [/^UNUSABLE_TEMPLATE$/, 'cause.unusableTemplate'],
  [/^(TEMPLATE_NOT_ALLOWED|MODEL_NOT_ALLOWED|UNCONFINED_PRESET)$/, 'cause.notAllowed'],
  [/^CHECK_REFUSED$/, 'cause.checkRefused'],
  [/^BLOCKED$/, 'cause.blocked'],
  [/^(NOT_A_REPOSITORY|NO_GIT)$/, 'cause.noRepository'],
  [/^SETUP_FAILED$/, 'cause.setupFailed'],
  [/^HISTORY_/, 'cause.history'],
  [
    /^(INVALID_(NAME|PROMPT|OPTION|MESSAGE|ARGS)|UNKNOWN_ARGUMENT|MESSAGE_TOO_LARGE|CIRCLE|NESTED_GROUP)$/,
    'cause.badCall',
  ],
]

export const causePhrase = (code = ''): Phrase | undefined => CAUSES.find(([codes]) => codes.test(code))?.[1]
