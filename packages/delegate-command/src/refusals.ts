// The core and its plugins word a refusal for a model. Here its code becomes a sentence for the user.
import { userReasonOf } from '@dsh-subagent-suite/kit/common'
import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import type { Phrase } from './phrases.ts'
import type { Order, Reply } from './protocol.ts'

const BY_CODE: Partial<Record<string, [phrase: Phrase, field?: string]>> = {
  NAME_TAKEN: ['nameTaken', 'name'],
  INVALID_NAME: ['badName', 'name'],
  MESSAGE_TOO_LARGE: ['longTask', 'task'],
  UNUSABLE_TEMPLATE: ['unusableTemplate', 'template'],
  TEMPLATE_NOT_ALLOWED: ['forbiddenTemplate', 'template'],
  UNCONFINED_PRESET: ['unconfinedTemplate', 'template'],
  MAX_DEPTH: ['maxDepth'],
  MAX_ACTIVE: ['maxActive'],
  MAX_QUEUED: ['maxQueued'],
  MAX_TREE_SIZE: ['maxTreeSize'],
  MAX_TREE_TOKENS: ['budgetSpent'],
  MAX_TREE_COST: ['budgetSpent'],
  UNKNOWN_PRICE: ['unknownPrice'],
  BLOCKED: ['blocked'],
  PARENT_CLOSED: ['closed'],
  STOPPED: ['stopped'],
  NESTED_GROUP: ['nestedBatch', 'option.items'],
  UNKNOWN_CHILD: ['unknownSibling', 'option.after'],
  CIRCLE: ['circle', 'option.after'],
  NO_GIT: ['noRepository', 'option.isolation'],
  NOT_A_REPOSITORY: ['noRepository', 'option.isolation'],
  HISTORY_TOO_LONG: ['longHistory', 'option.context'],
  HISTORY_HAS_IMAGES: ['historyHasImages', 'option.context'],
  INVALID_OPTION: ['wrongKind'],
  CHECK_REFUSED: ['checkRefused', 'option.check'],
}

const MAX_LISTED = 12

const fieldOf = (argument: string): string =>
  argument === 'prompt' ? 'task' : argument === 'name' || argument === 'template' ? argument : `option.${argument}`

/** The error's own sentence for the user, if it has one. `option` is the one that was being checked. */
function explained(error: unknown, option?: string): Reply | undefined {
  const reason = userReasonOf(error)
  if (!reason) return undefined
  const { en, zh = en, argument = option } = reason
  return { phrase: 'explained', field: argument && fieldOf(argument), values: { en, zh } }
}

export const badOption = (error: unknown, option: string): Reply =>
  explained(error, option) ?? { phrase: 'badOption', field: fieldOf(option), values: { cause: messageOf(error) } }

/** A code that is not known here may be any plugin's, so that plugin's own words are passed on. */
export function replyTo(error: unknown, { template, name = '' }: Order): Reply {
  const { code = '', cause = error } = Object(error) as { code?: string; cause?: unknown }
  const [phrase = 'failed', field] = BY_CODE[code] ?? []
  return explained(error) ?? { phrase, field, values: { template, name, cause: messageOf(cause) } }
}

/** Lists first the templates that begin as the misspelt one does, since there may be hundreds. */
export function unknownTemplate(typed: string, ids: readonly string[]): Reply {
  const wanted = typed.toLowerCase()
  const likeness = (id: string): number =>
    Array.from(`${id.toLowerCase()}\0`).findIndex((char, at) => char !== wanted[at])
  const nearest = ids.toSorted((a, b) => likeness(b) - likeness(a)).slice(0, MAX_LISTED)
  const templates = nearest.join(', ') + (ids.length > MAX_LISTED ? ', …' : '')
  const values = { template: typed.length > 40 ? `${typed.slice(0, 40).toWellFormed()}…` : typed, templates }
  return { phrase: typed === '' ? 'usage' : 'unknownTemplate', field: 'template', values }
}
