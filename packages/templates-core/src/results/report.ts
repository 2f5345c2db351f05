// What a parent is told about one turn. Nothing here touches the host.
import type { Turn } from '../children/progress.ts'

export interface Report {
  /** Completes `subagent "scout" …`. */
  outcome: string
  text: string
  answered: boolean
}

const CUT_OFF = {
  maxSteps: 'was cut off at its step limit (maxSteps)',
  maxTreeTokens: "was cut off at its tree's token limit (maxTreeTokens)",
}

const paragraphs = (...parts: string[]): string => parts.filter(part => part !== '').join('\n\n')

/** Undefined for a turn that reports nothing. */
export function reportOf({ ending, began, answers, partial }: Turn): Report | undefined {
  const said = paragraphs(...answers, partial)
  const failure = (outcome: string, detail = ''): Report => ({
    outcome,
    text: paragraphs(detail, said && `Its text so far:\n${said}`),
    answered: false,
  })
  const finished: Report =
    answers.length > 0 ? { outcome: 'answered', text: said, answered: true } : failure('finished with no text')
  switch (ending.kind) {
    case 'stopped':
      return undefined
    case 'completed':
      return began ? finished : undefined
    case 'max-tokens':
      return failure('was cut off at its token limit')
    case 'limit':
      return failure(CUT_OFF[ending.limit])
    case 'blocked':
      return failure('was refused by a hook or policy')
    case 'error':
      return ending.code === 'EMPTY_RESPONSE' ? finished : failure('failed', `${ending.code}: ${ending.message}`)
    case 'died':
      // One that had not begun gets its message again, and reports then.
      return began ? failure('died with the host before it finished', 'A message to it resumes the work.') : undefined
  }
}

/** `whole` says where all of it can be read. */
export function cut(text: string, max: number, whole: string | undefined): string {
  const start = text.slice(0, max).replace(/[\uD800-\uDBFF]$/, '')
  const rest = whole ? `The whole result is in ${whole}` : "The whole result is in the subagent's session."
  return `${start}\n\n[Cut after ${start.length} of ${text.length} characters. ${rest}]`
}

/** Adds what the child's own words may not say. */
export function annotate(text: string, { switches }: Turn, stillWorking: readonly string[]): string {
  const moves = switches.slice(-5).map(([from, to]) => `[Its route ${from} failed, so it switched to ${to}.]`)
  const pending = `[Its own subagents still work: ${JSON.stringify(stillWorking)}. It reports again after them.]`
  return paragraphs(text, ...moves, stillWorking.length > 0 ? pending : '')
}
