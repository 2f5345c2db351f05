// Whether a turn has handed in an answer. It is read from the turn alone, so it is the same after a restart.
import type { Json, TurnRecord } from '@dsh-subagent-suite/templates-core'
import { parseJson } from './check.ts'
import type { Contract } from './schema.ts'
import { isObject } from './subschemas.ts'

export const TOOL = 'submit_result'

/** A wrong answer goes back this many times. The next one ends the turn. */
const MAX_RETURNS = 3

export interface Attempt {
  /** As the child wrote it. */
  text: string
  value?: Json
  reasons: string[]
}

export type Verdict = { kind: 'accepted'; value: Json } | { kind: 'open' | 'failed'; last?: Attempt }

export async function attemptOf(contract: Contract, args: string): Promise<Attempt> {
  const parsed = parseJson(args)
  if (parsed === undefined) return { text: args, reasons: ['it is not JSON'] }
  const { value = parsed } = contract.wrapped && isObject(parsed) ? parsed : {}
  const checked = await contract.check(value)
  // Arguments without `value` are still the answer if they fit, unless there are none.
  const lacksValue = contract.wrapped && value === parsed && (args === '{}' || checked.reasons.length > 0)
  if (lacksValue) return { text: args, reasons: ['value is missing'] }
  return { text: JSON.stringify(checked.value), ...checked }
}

/** A reply that is nothing but the right JSON is plainly the answer, with or without a code fence. */
async function attemptOfReply(contract: Contract, text: string): Promise<Attempt> {
  const value = parseJson(text.trim().replace(/^```(?:json)?\n([^]*)```$/, '$1'))
  return { text, ...(value === undefined ? { reasons: [`it did not call ${TOOL}`] } : await contract.check(value)) }
}

export async function verdictOn(
  contract: Contract,
  { calls, answers, earlierCalls = 0 }: TurnRecord,
): Promise<Verdict> {
  const submitted = calls.map(async ({ tool, args }, index) => {
    if (tool !== TOOL) return []
    const attempt = await attemptOf(contract, args)
    // A follow-up can extend the turn. A reply to that needs an answer of its own.
    const isOutdated = attempt.reasons.length === 0 && index < earlierCalls && answers.length > 0
    return isOutdated ? [] : [attempt]
  })
  const attempts = (await Promise.all([...answers.map(text => attemptOfReply(contract, text)), ...submitted])).flat()
  const value = attempts.findLast(({ reasons }) => reasons.length === 0)?.value
  if (value !== undefined) return { kind: 'accepted', value }
  return { kind: attempts.length > MAX_RETURNS ? 'failed' : 'open', last: attempts.at(-1) }
}
