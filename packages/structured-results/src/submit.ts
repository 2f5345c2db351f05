// The child's side: its tool, its reminders, and the result that they lead to.
import type { Child, Opening, Result, SubagentTemplates, TurnRecord } from '@dsh-subagent-suite/templates-core'
import { type Contract, contractOf, type Schema } from './schema.ts'
import { attemptOf, TOOL, verdictOn } from './verdict.ts'

export const KEY = 'schema'

/** Why a child that was given a schema has no answer. `reasons` is what was wrong with its last attempt. */
export type SchemaFact = { status: 'pending' | 'missing' } | { status: 'rejected'; reasons: string[] }

declare module '@deepseek-ai/cordis' {
  interface ResultFacts {
    schema: SchemaFact
  }
}

const contractFor = ({ data }: Child): Contract | undefined => (data[KEY] ? contractOf(data[KEY] as Schema) : undefined)

/** A child may end a turn to wait for its own children or, unless it is a batch's item, for its parent's answer. */
const isWaiting = (templates: SubagentTemplates, { id, parentId }: Child, { awaitsAnswer }: TurnRecord): boolean =>
  (awaitsAnswer === true && !templates.child(parentId)?.group) ||
  templates.childrenOf(id).some(({ busy, reporting }) => busy || reporting)

export function askForResult(templates: SubagentTemplates, opening: Opening): void {
  const contract = contractFor(opening.child)
  if (!contract) return
  opening.addPrompt(`Your parent reads only what you hand in with ${TOOL}. End each task by calling it.`)
  opening.addTool({
    name: TOOL,
    description: `Hand in your answer. It ends your turn. ${contract.description ?? ''}`.trim(),
    parameters: contract.parameters,
    async execute(args, { turn, endTurn }) {
      const { reasons } = await attemptOf(contract, JSON.stringify(args))
      if (reasons.length > 0 && (await verdictOn(contract, turn)).kind === 'open') {
        throw new Error(`Not accepted: ${reasons.join('; ')}. Correct it, and call again.`)
      }
      endTurn()
      return reasons.length > 0 ? `Not accepted: ${reasons.join('; ')}.` : 'Accepted.'
    },
  })
  opening.beforeTurnEnd(async turn => {
    const isDue =
      turn.answers.length > 0 &&
      (await verdictOn(contract, turn)).kind === 'open' &&
      !isWaiting(templates, opening.child, turn)
    return isDue ? `Hand in your answer by calling ${TOOL}.` : undefined
  })
}

/** Handing in ends a turn, unless a command or a message keeps it open. What then befalls it is the outcome. */
const brokeOffLater = ({ outcome, answers }: Result): boolean =>
  outcome === 'cut-off' ? answers.length > 0 : outcome !== 'answered' && outcome !== 'no-text'

export async function replaceResult(templates: SubagentTemplates, result: Result): Promise<void> {
  const contract = contractFor(result.child)
  if (!contract) return
  const verdict = await verdictOn(contract, result)
  if (verdict.kind === 'accepted') {
    const text = JSON.stringify(verdict.value)
    if (brokeOffLater(result)) result.text = `${result.text}\n\nBefore that it had handed in:\n${text}`.trimStart()
    else Object.assign(result, { outcome: 'answered', value: verdict.value, text })
    return
  }
  // Any other outcome already says why there is no answer.
  if (result.outcome !== 'answered' && result.outcome !== 'no-text') return
  if (verdict.kind === 'open' && isWaiting(templates, result.child, result)) {
    result.addFact('schema', { status: 'pending' }, 'This is not its answer yet. That follows in a later turn.')
    return
  }
  const { last } = verdict
  result.outcome = 'failed'
  result.text = last
    ? `No answer fitted the schema: ${last.reasons.join('; ')}. Its last attempt:\n${last.text}`
    : 'It handed in no answer.'
  result.addFact('schema', last ? { status: 'rejected', reasons: [...last.reasons] } : { status: 'missing' })
}
